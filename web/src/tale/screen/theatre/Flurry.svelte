<!-- Rain, petals, sparks: a few small layers that the compositor moves. At rest, they hang in the air. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import { moving } from '../../../ui/motion';
  import type { Flurry } from './weathers';

  const { flurry }: { flurry: Flurry } = $props();

  /** Irrational steps spread things evenly without lining them up, and alike at each reload. */
  const spread = (index: number, step: number): number => (0.5 + index * step) % 1;
</script>

{#key flurry}
  <div
    class={flurry.shape}
    style:--across="{flurry.travel[0] / 2}cqh"
    style:--down="{flurry.travel[1] / 2}cqh"
    transition:fade={{ duration: moving(700) }}
  >
    {#each { length: flurry.count }, index (index)}
      {const near = $derived(0.6 + 0.6 * spread(index, 0.414))}
      <i
        style:left="{4 + 88 * spread(index, 0.7549)}%"
        style:top="calc({10 + 76 * spread(index, 0.5698)}% - {flurry.size / 2}cqh)"
        style:width="{flurry.size * near}cqh"
        style:color={flurry.colours[index % flurry.colours.length]}
        style:--turn="{flurry.spins ? index * 47 : 0}deg"
        style:--spin="{flurry.spins ? (index % 2 ? 200 : -160) : 0}deg"
        style:animation-duration="{flurry.seconds / near}s"
        style:animation-delay="{-flurry.seconds * spread(index, 0.318)}s"
      ></i>
    {/each}
  </div>
{/key}

<style>
  div {
    position: absolute;
    inset: 0;
  }

  i {
    position: absolute;
    aspect-ratio: 1;
    background: currentColor;
    transform: rotate(var(--turn));
    animation: drift linear infinite;
  }

  .glow i {
    background: radial-gradient(closest-side, currentColor 25%, transparent);
  }

  .star i {
    clip-path: polygon(50% 0, 59% 41%, 100% 50%, 59% 59%, 50% 100%, 41% 59%, 0 50%, 41% 41%);
  }

  .streaks i {
    --streak: linear-gradient(106deg, transparent 47.5%, currentColor 50%, transparent 52.5%);
    background:
      var(--streak) 0 0 / 30% 50% no-repeat,
      var(--streak) 45% 100% / 30% 50% no-repeat,
      var(--streak) 100% 25% / 30% 50% no-repeat;
  }

  .leaf i {
    border-radius: 0 85%;
  }

  .scrap i {
    aspect-ratio: 2;
  }

  .ring i {
    border: 0.25cqh solid;
    border-radius: 50%;
    background: radial-gradient(circle at 32% 30%, currentColor 7%, #fff2 14%);
  }

  @keyframes drift {
    from {
      opacity: 0;
      transform: translate(calc(var(--across) * -1), calc(var(--down) * -1)) rotate(var(--turn));
    }

    20%,
    80% {
      opacity: 1;
    }

    to {
      opacity: 0;
      transform: translate(var(--across), var(--down)) rotate(calc(var(--turn) + var(--spin)));
    }
  }
</style>
