<!-- Every table of a class at a glance. -->
<script lang="ts">
  import ClassBookButton from '../../book/ClassBookButton.svelte';
  import { t } from '../messages';
  import Book from '../../builder-kit/Book.svelte';
  import Masthead from '../parts/Masthead.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Group from './Group.svelte';
  import { lastClass } from '../../builder-kit/class-tables';

  const { codes = [], name } = lastClass() ?? {};
  let address = $state('');
</script>

<Book>
  <Masthead title={t.classroom} />
  <main class="roomy">
    {#if address}<p class="how">{t.howToJoin(address)}</p>{/if}
    {#each codes as code, index (code)}
      <Group {code} number={index + 1} onaddress={(known) => (address = known)} />
    {:else}
      <p class="leaf">{t.noClass}</p>
    {/each}
    {#if codes.length > 0}
      <footer class="row">
        <ClassBookButton tables={codes} {name} class="pill"><Picture name="open-book" /></ClassBookButton>
      </footer>
    {/if}
  </main>
</Book>

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(310px, 23vw)), 1fr));
    gap: 14px;
    width: 100%;
    padding: 0 14px 20px;
  }
  .how {
    grid-column: 1 / -1;
    font-size: clamp(1rem, 1.5vw, 2rem);
    overflow-wrap: anywhere;
  }
  footer {
    grid-column: 1 / -1;
    justify-content: center;
  }
</style>
