<!-- A die in three dimensions. It tumbles onto its face as it appears; with no face, it waits. -->
<script lang="ts">
  import Pips from './Pips.svelte';

  const { face, size }: { face?: number | undefined; size: number } = $props();

  /** Where each face is on the cube, as turns about x and y. Opposite faces add up to seven. */
  const SIDES = [
    [0, 0],
    [0, 90],
    [90, 0],
    [-90, 0],
    [0, -90],
    [0, 180],
  ] as const;
  const side = $derived(SIDES[(face ?? 1) - 1] ?? SIDES[0]);
</script>

<span class={['die', { waiting: !face }]} style:--size="{size}px">
  <span class="cube" style:--x="{-side[0]}deg" style:--y="{-side[1]}deg">
    {#each SIDES as [x, y], index (index)}
      <span class="core" style:--turn="rotateX({x}deg) rotateY({y}deg)"></span>
      <span class="side" style:--turn="rotateX({x}deg) rotateY({y}deg)"><Pips face={index + 1} /></span>
    {/each}
  </span>
</span>

<style>
  .die {
    display: block;
    width: var(--size);
    height: var(--size);
    perspective: calc(var(--size) * 8);
  }
  .cube {
    display: block;
    position: relative;
    height: 100%;
    transform-style: preserve-3d;
    transform: rotateX(var(--x)) rotateY(var(--y));
  }
  .side,
  .core {
    position: absolute;
    inset: 0;
    transform: var(--turn) translateZ(calc(var(--size) / 2));
    backface-visibility: hidden;
  }
  /* Fills the holes that rounded faces leave at the corners. */
  .core {
    inset: 4%;
    background: #d9cfbd;
    transform: var(--turn) translateZ(calc(var(--size) * 0.46));
  }
  .waiting .cube {
    transform: rotateX(-22deg) rotateY(-32deg) scale3d(0.8, 0.8, 0.8);
  }
  @media (prefers-reduced-motion: no-preference) {
    .cube {
      animation: tumble 0.85s cubic-bezier(0.2, 0.7, 0.3, 1);
    }
    .waiting .cube {
      animation: beckon 1.6s ease-in-out infinite;
    }
  }
  @keyframes tumble {
    from {
      transform: rotateX(calc(var(--x) - 720deg)) rotateY(calc(var(--y) - 400deg));
    }
    35% {
      translate: 0 -25%;
    }
  }
  @keyframes beckon {
    50% {
      translate: 0 -8%;
      rotate: 7deg;
    }
  }
</style>
