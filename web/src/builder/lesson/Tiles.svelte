<!-- Pictures in a grid, as large as the screen allows. Its children are its items. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fitTiles } from '../layout';
  import Space from '../parts/Space.svelte';

  interface Props {
    count: number;
    /** A tile's height over its width. */
    ratio: number;
    label: string;
    children: Snippet;
  }
  const { count, ratio, label, children: items }: Props = $props();

  const GAP = 18;
</script>

<Space>
  {#snippet children(box)}
    {const { size, columns } = $derived(fitTiles(box, count, ratio, GAP))}
    <ul
      aria-label={label}
      style:--size="{size}px"
      style:gap="{GAP}px"
      style:width="{(size + GAP) * columns - GAP + 1}px"
    >
      {@render items()}
    </ul>
  {/snippet}
</Space>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  ul > :global(li) {
    position: relative;
    width: var(--size);
  }
</style>
