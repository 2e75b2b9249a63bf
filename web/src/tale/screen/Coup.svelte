<!-- An interrupt, as a coup de théâtre: the lamp goes out, and two spotlights find the card. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import TaleCard from '../../ui/TaleCard.svelte';
  import { t } from '../messages';
  import type Flash from '../play/Flash.svelte';

  const { game, interrupt, lasts }: ComponentProps<typeof Flash> = $props();
</script>

<div
  class="flash"
  aria-hidden="true"
  data-testid="flash"
  style:--lasts="{lasts}ms"
  style:--seat={game.session.colour(interrupt.seat)}
>
  <div class="dark">
    <svg viewBox="-100 0 200 100" preserveAspectRatio="xMidYMid slice">
      <g fill="var(--seat)" fill-opacity="0.26">
        <path d="M-62 -10L-26 100H70L-56 -10Z" />
        <path d="M62 -10L26 100H-70L56 -10Z" />
        <circle cy="50" r="39" />
      </g>
      <circle cy="50" r="33" fill="#fff1c4" fill-opacity="0.4" />
      <circle cy="50" r="28" fill="#fff1c4" />
    </svg>
  </div>
  <div class="card"><TaleCard card={game.card(interrupt.card)} /></div>
  <p>{t.interrupts(game.name(interrupt.seat))}</p>
</div>

<style>
  .flash {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 3cqh;
    place-content: center;
    justify-items: center;
    padding-top: 6cqw;
    overflow: hidden;
    pointer-events: none;
  }

  /* Each part fades by itself: fading them as a group would take a surface as large as the stage. */
  .dark {
    animation: fade var(--lasts) forwards;
    position: absolute;
    inset: 0;
    background: #0a0410e6;
  }

  svg {
    width: 100%;
    height: 100%;
  }

  .card {
    position: relative;
    animation:
      slam 0.45s cubic-bezier(0.3, 1.5, 0.5, 1),
      fade var(--lasts) forwards;
    width: min(38cqh, 40cqw);
    transform: rotate(-4deg);
  }

  p {
    position: relative;
    animation:
      unfurl 0.45s cubic-bezier(0.3, 1.5, 0.5, 1),
      fade var(--lasts) forwards;
    max-width: 90cqw;
    padding: 0.1em 0.8em;
    border-block: 0.1em double var(--gilt);
    background: #140a16;
    color: var(--seat);
    font-size: min(11cqh, 6cqw);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }

  @keyframes slam {
    from {
      transform: translateY(-70cqh) scale(1.5) rotate(20deg);
    }
  }

  @keyframes unfurl {
    from {
      transform: scaleX(0);
    }
  }

  @keyframes fade {
    82% {
      opacity: 1;
    }

    to {
      opacity: 0;
    }
  }
</style>
