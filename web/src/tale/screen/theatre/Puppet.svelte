<!-- A character in its pose, with what it holds. It faces right. -->
<script lang="ts">
  import type { Cutout } from './cutout';
  import Figure from './Figure.svelte';
  import type { Pose } from './poses';

  interface Props {
    body: Cutout;
    scale: number;
    held: Cutout[];
    pose: Pose;
    /** A puppeteer moves one at a time. */
    inHand: boolean;
  }

  const { body, scale, held, pose, inHand }: Props = $props();

  /** The longer side of an item in the hand. */
  const HELD = 52;
</script>

<div class="posed" style:--lift={pose.lift} style:--lean="{pose.lean}deg" style:--size={pose.size}>
  <div class={['puppet', inHand && pose.motion]} style:opacity={pose.opacity}>
    <div class={['lit', { aura: pose.aura, upturned: pose.upturned }]} style:--aura={pose.aura}>
      <Figure cutout={body} {scale} paint={pose.paint} />
      {#each held as item, index (index)}
        {const [x, y] = $derived(body.hands[index] ?? body.hands[0])}
        <div class={['held', { behind: index > 0 }]} style:left="{x * 100}%" style:top="{y * 100}%">
          {#key item}
            <div class="item"><Figure cutout={item} scale={HELD / Math.max(item.width, item.height)} /></div>
          {/key}
        </div>
      {/each}
    </div>
  </div>
</div>

<style>
  .posed,
  .puppet {
    transform-origin: 50% 100%;
  }

  .posed {
    transform: translateY(calc(var(--lift) * var(--unit) * -1)) rotate(var(--lean)) scale(var(--size));
    transition: transform 0.9s cubic-bezier(0.4, 1.5, 0.5, 1);
  }

  .lit {
    position: relative;
    transition: transform 0.9s ease-in-out;
  }

  .upturned {
    transform: rotate(180deg);
  }

  .lit > :global(.figure),
  .item > :global(.figure) {
    filter: var(--rim);
  }

  .aura > :global(.figure) {
    filter: var(--edge) drop-shadow(0 0 calc(2 * var(--unit)) var(--aura))
      drop-shadow(0 0 calc(5 * var(--unit)) var(--aura)) drop-shadow(0 0 calc(11 * var(--unit)) var(--aura));
  }

  .held {
    position: absolute;
    transform: translate(-22%, -72%) rotate(8deg);
  }

  .behind {
    transform: translate(-82%, -50%) rotate(-10deg);
  }

  .item {
    animation: take 0.7s cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  .puppet {
    animation: 3s ease-in-out infinite alternate;
  }

  .sway {
    animation-name: sway;
  }

  .breathe {
    animation-name: breathe;
  }

  .float {
    animation-name: float;
  }

  .hop {
    animation-name: float;
    animation-duration: 0.45s;
    animation-timing-function: ease-out;
  }

  .shiver {
    animation-name: sway;
    animation-duration: 0.12s;
  }

  @keyframes sway {
    from {
      transform: rotate(-1deg);
    }

    to {
      transform: rotate(1deg);
    }
  }

  @keyframes breathe {
    to {
      transform: scaleY(0.965);
    }
  }

  @keyframes float {
    from {
      transform: translateY(calc(7 * var(--unit)));
    }

    to {
      transform: translateY(calc(-6 * var(--unit)));
    }
  }

  @keyframes take {
    from {
      opacity: 0;
      transform: translateY(-120%) scale(1.6);
    }
  }
</style>
