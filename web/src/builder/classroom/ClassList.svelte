<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';
  import type { ItemId, ListedClass } from '../../protocol';
  import { classPath } from '../../route.svelte';
  import { describe, t } from '../../shelf/classes';

  /** `onchoose` comes in place of the class's page. */
  const { classes, onchoose }: { classes: ListedClass[]; onchoose?: (id: ItemId) => void } = $props();
</script>

{#if classes.length > 0}
  <ul class="stack" aria-label={t.classes}>
    {#each classes as listed (listed.id)}
      <li>
        <a
          href={classPath(listed.id)}
          onclick={onchoose && ((event) => (event.preventDefault(), onchoose(listed.id)))}
        >
          <Picture name="school" size={44} />
          <span><b>{listed.class.title}</b> <span class="hint">{describe(listed)}</span></span>
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  a {
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 8px 14px;
    border-radius: 18px;
    color: inherit;
    text-decoration: none;
    background: var(--sand);
    overflow-wrap: anywhere;
  }
  a:hover {
    background: var(--lit);
  }
  b {
    display: block;
    font-size: 1.15rem;
  }
</style>
