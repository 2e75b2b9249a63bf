<!-- On a shelf that has any. -->
<script lang="ts">
  import { classPath } from '../route.svelte';
  import { describe, listClasses, t } from './classes';

  const listing = listClasses();
</script>

{#await listing then { value: classes }}
  {#if classes?.length}
    <section class="stack" aria-labelledby="classes">
      <h2 id="classes">{t.classes}</h2>
      <ul class="bare">
        {#each classes as listed (listed.id)}
          <li>
            <a class="panel" href={classPath(listed.id)}>
              <b>{listed.class.title}</b> <span class="soft">{describe(listed)}</span>
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/await}

<style>
  h2 {
    font-size: 1.6rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.7rem;
  }

  a {
    display: grid;
    height: 100%;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--accent);
    font-size: 1.2rem;
  }
</style>
