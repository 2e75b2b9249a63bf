<!-- One place on the boards: a puppet, the signs of its aspects, and the items too big to hold. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import type { CardId } from '../../../protocol';
  import { moving } from '../../../ui/motion';
  import type { Cutout } from './cutout';
  import Figure from './Figure.svelte';
  import { poseOf } from './poses';
  import Puppet from './Puppet.svelte';
  import type { Actor } from './tableau';
  import type { Piece } from './wings.svelte';

  interface Props {
    actor: Actor;
    room: number;
    /** Whether it came last. */
    newest: boolean;
    piece: (card: CardId) => Piece;
  }

  const { actor, room, newest, piece }: Props = $props();

  /** In the units of a card: the tallest puppet, a big item, a small one that nobody holds, and the inside of a sign. */
  const [TALLEST, STANDING, LYING, SIGN] = [205, 112, 64, 30];
  /** The width that an item adds, and the most units in a hundredth of the stage's width. */
  const [AN_ITEM, UNITS] = [26, 8];
  /** With less room than this, everyone is smaller. */
  const AT_EASE = 16;

  const { figure: body, flies = false }: Piece = $derived(actor.card === undefined ? {} : piece(actor.card));
  const scale = $derived(body ? Math.min(1, TALLEST / body.height) : 0);
  const aspects = $derived(actor.upstage ? [] : actor.aspects.map(piece));
  const pose = $derived(
    poseOf(
      flies,
      aspects.map(({ look }) => look),
    ),
  );
  const items = $derived(actor.upstage ? [] : actor.items.map(piece));
  const span = $derived((body?.width ?? 0) * scale * pose.size + items.length * AN_ITEM);
  const fit = $derived(Math.min(1, room / AT_EASE, (room * UNITS * 1.1) / span));
  const isHeld = ({ stands }: Piece): boolean => !stands && actor.card !== undefined;
  const figures = (pieces: Piece[]): Cutout[] => pieces.flatMap(({ figure }) => figure ?? []);
  const fitting = (side: number, { width, height }: Cutout): number => side / Math.max(width, height);
</script>

<div
  class={['actor', { upstage: actor.upstage }]}
  style:--x={actor.x}
  style:--facing={actor.x > 0 ? -1 : 1}
  style:--fit={fit}
  style:--head={fit * (body ? body.height * scale * pose.size + pose.lift : STANDING)}
  out:fade={{ duration: moving(500) }}
>
  <div class="spot turned">
    {#each items.filter((item) => !isHeld(item)) as { figure, stands }, index (index)}
      <div class="spot standing" style:--side={index > 0 ? 1 : -1}>
        {#if figure}<Figure cutout={figure} scale={fitting(stands ? STANDING : LYING, figure)} />{/if}
      </div>
    {/each}
    {#if body}
      <div class="spot entrance">
        <div class="gait">
          <Puppet {body} {scale} {pose} held={figures(items.filter(isHeld))} inHand={newest} />
        </div>
      </div>
    {/if}
    {#if body && pose.behindBush}
      <div class="bush">
        <svg viewBox="-48 -50 96 50">
          <path
            d="M-40 0a12 12 0 0 1 2-22a13 13 0 0 1 17-15a15 15 0 0 1 27-4a13 13 0 0 1 23 9a12 12 0 0 1 11 15a11 11 0 0 1 0 17Z"
          />
        </svg>
      </div>
    {/if}
  </div>
  <div class="spot signs">
    {#each figures(aspects) as sign, index (index)}
      {#key sign}<div class="sign"><Figure cutout={sign} scale={fitting(SIGN, sign)} /></div>{/key}
    {/each}
  </div>
</div>

<style>
  .actor {
    position: absolute;
    bottom: 0;
    left: 50%;
    z-index: 1;
    transform: translateX(calc(var(--x) * 1cqw));
    transition:
      transform 1.4s ease-in-out,
      opacity 1.4s;
  }

  .upstage {
    z-index: 0;
    opacity: 0.5;
    transform: translate(calc(var(--x) * 1cqw), calc(-7 * var(--unit))) scale(0.48);
  }

  /* A point on the floor, on which its content is centred. */
  .spot {
    position: absolute;
    bottom: 0;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    width: 0;
  }

  .spot > :global(*) {
    flex: none;
  }

  .turned {
    transform: scale(calc(var(--facing) * var(--fit)), var(--fit));
    transition: transform 1.4s ease-in-out;
  }

  .entrance {
    animation: enter 2s cubic-bezier(0.2, 0.4, 0.4, 1);
  }

  .gait {
    transform-origin: 50% 100%;
    animation: step 0.25s ease-in-out 8 alternate;
  }

  .standing {
    left: calc(var(--side) * 52 * var(--unit));
    animation: rise 0.9s ease-out;
  }

  .standing > :global(*),
  svg {
    filter: var(--rim);
  }

  .bush {
    position: absolute;
    width: calc(130 * var(--unit));
    fill: #14261c;
    animation: rise 0.9s ease-out;
  }

  svg {
    display: block;
  }

  .signs {
    gap: calc(3 * var(--unit));
    transform: translateY(calc((var(--head) + 7) * var(--unit) * -1));
    transition: transform 0.9s;
  }

  .sign {
    display: grid;
    place-content: center;
    width: calc(44 * var(--unit));
    height: calc(44 * var(--unit));
    border: calc(0.8 * var(--unit)) solid #5a3320;
    border-radius: 50%;
    background: radial-gradient(#fdf3d6 35%, #e9c684);
    box-shadow:
      0 0 0 calc(1.2 * var(--unit)) var(--gilt),
      0 calc(2 * var(--unit)) calc(5 * var(--unit)) #14081c66;
    animation: lower 0.8s cubic-bezier(0.3, 1.4, 0.5, 1);
  }

  /* Some signs are as pale as the parchment. */
  .sign > :global(*) {
    filter: drop-shadow(0 0 calc(0.25 * var(--unit)) #5a1424)
      drop-shadow(0 0 calc(0.25 * var(--unit)) #5a1424);
  }

  @keyframes enter {
    from {
      transform: translateX(calc((var(--x) * var(--facing) + 62) * -1cqw / var(--fit)));
    }
  }

  @keyframes step {
    to {
      transform: translateY(calc(-5 * var(--unit))) rotate(2.5deg);
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(calc(70 * var(--unit)));
    }
  }

  @keyframes lower {
    from {
      opacity: 0;
      transform: translateY(-200%);
    }
  }
</style>
