<!-- A cutout, trimmed to its edges. `--unit` is the length of a card's unit on the stage. -->
<script lang="ts">
  import type { Cutout } from './cutout';

  const { cutout, scale, paint }: { cutout: Cutout; scale: number; paint?: string } = $props();

  const length = (units: number): string => `calc(${units * scale} * var(--unit))`;
</script>

<div class="figure" style:width={length(cutout.width)} style:height={length(cutout.height)}>
  <div
    class="sheet"
    style:width={length(cutout.sheet.side)}
    style:left={length(-cutout.sheet.left)}
    style:top={length(-cutout.sheet.top)}
  >
    <img src={cutout.url} alt="" />
    {#if paint}<span style:background={paint} style:--shape="url({cutout.url})"></span>{/if}
  </div>
</div>

<style>
  /* Trimmed, so that the compositor has no empty margin to blend. */
  .figure {
    position: relative;
    overflow: hidden;
  }

  .sheet {
    position: absolute;
  }

  img {
    display: block;
    width: 100%;
  }

  span {
    position: absolute;
    inset: 0;
    opacity: 0.88;
    -webkit-mask: var(--shape) 0 0 / 100%;
    mask: var(--shape) 0 0 / 100%;
  }
</style>
