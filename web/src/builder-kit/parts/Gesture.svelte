<!-- A child making the gesture of one part of a story, in that part's colour. -->
<script lang="ts">
  import { LOOKS, type Part, parts } from './parts';
  import { POSES } from './poses';

  const { part, size = 96 }: { part: Part; size?: number | string } = $props();

  const MOUTHS = { smile: 'M53 57q7 7 14 0', round: 'M57 60a3 3 0 1 0 6 0a3 3 0 1 0-6 0', firm: 'M54 60h12' };
  const side = $derived(typeof size === 'number' ? `${size}px` : size);
  const { sleeves, hands, fingers, mouth, signs } = $derived(POSES[part]);
</script>

<svg
  viewBox="0 0 120 120"
  role="img"
  aria-label={parts[part].gesture}
  style:width={side}
  style:height={side}
  style:color={LOOKS[part].colour}
>
  <path d="M40 120V84q0-11 12-11h16q12 0 12 11v36Z" fill="currentcolor" opacity="0.55" />
  <circle cx="60" cy="49" r="22" fill="#ffc83d" />
  <path d="M38 48q-2-23 22-23t22 23q-4-10-12-13q-14 8-26 5q-4 3-6 8Z" fill="#5a321b" />
  <path class="line" d="M52 49v1M68 49v1" stroke-width="4.5" />
  <path class="line" d={MOUTHS[mouth ?? 'smile']} stroke-width="2.6" />
  <path class="sleeves" d={sleeves} />
  {#each hands as [cx, cy] (cy * 120 + cx)}<circle {cx} {cy} r="7.5" fill="#f59e1b" />{/each}
  {#if fingers}<path class="fingers" d={fingers} />{/if}
  {#if signs}<path class="signs" d={signs} />{/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .line {
    fill: none;
    stroke: #402a32;
  }
  .sleeves {
    fill: none;
    stroke: currentcolor;
    stroke-width: 11;
  }
  .fingers {
    stroke: #f59e1b;
    stroke-width: 4.6;
  }
  .signs {
    fill: #fff;
    stroke: currentcolor;
    stroke-width: 2.6;
  }
</style>
