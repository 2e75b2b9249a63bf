<!-- One face of the die. It fills its box, and takes the colour of the category that it gives. -->
<script lang="ts">
  import { CATEGORIES } from '../categories';

  const { face }: { face: number } = $props();

  /** Cells of a three by three grid. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const colour = (pip: number): string => `var(--${CATEGORIES[face === 6 ? pip : face - 1] ?? 'pen'})`;
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <rect x="1.5" y="1.5" width="97" height="97" rx="19" />
  {#each PIPS[face - 1] ?? [] as cell, pip (cell)}
    <circle
      cx={26 + (cell % 3) * 24}
      cy={26 + Math.floor(cell / 3) * 24}
      r={face === 1 ? 15 : 9.5}
      fill={colour(pip)}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  rect {
    fill: #fff;
    stroke: #d9cfbd;
    stroke-width: 3;
  }
</style>
