<!-- Every table of a class at a glance. -->
<script lang="ts">
  import { t } from '../messages';
  import Book from '../parts/Book.svelte';
  import Masthead from '../parts/Masthead.svelte';
  import Group from './Group.svelte';
  import { lastClass } from './tables';

  const codes = lastClass()?.codes ?? [];
</script>

<Book>
  <Masthead title={t.classroom} />
  <main class="roomy">
    {#each codes as code, index (code)}
      <Group {code} number={index + 1} />
    {:else}
      <p class="leaf">{t.noClass}</p>
    {/each}
  </main>
</Book>

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 310px), 1fr));
    gap: 14px;
    width: min(100%, 1400px);
    margin: 0 auto;
    padding: 0 14px 20px;
  }
</style>
