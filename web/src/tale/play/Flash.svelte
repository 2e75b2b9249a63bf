<!-- The high point of the game. It lets touches through, so that nobody loses time to object. -->
<script lang="ts">
  import type { TaleNews } from '../../protocol';
  import TaleCard from '../../ui/TaleCard.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  interface Props {
    game: Game;
    interrupt: Extract<TaleNews, { type: 'interrupted' }>;
    /** In milliseconds. */
    lasts: number;
  }

  const { game, interrupt, lasts }: Props = $props();
</script>

<div
  class="flash"
  aria-hidden="true"
  data-testid="flash"
  style:--lasts="{lasts}ms"
  style:--seat={game.session.colour(interrupt.seat)}
>
  <div class="rays"></div>
  <div class="card"><TaleCard card={game.card(interrupt.card)} /></div>
  <p>
    {game.isOnly(interrupt.seat) && !game.isChilds ? t.youInterrupt : t.interrupts(game.name(interrupt.seat))}
  </p>
</div>

<style>
  .flash {
    position: fixed;
    z-index: 30;
    inset: 0;
    display: grid;
    gap: 3vmin;
    place-content: center;
    justify-items: center;
    overflow: hidden;
    background: radial-gradient(circle, var(--seat) 0%, #2a1340 62%);
    pointer-events: none;
    animation: fade var(--lasts) forwards;
  }

  .rays {
    position: absolute;
    inset: calc(50% - 80vmax);
    background: repeating-conic-gradient(#fff2 0 6deg, #fff0 6deg 18deg);
    animation: turn var(--lasts) ease-out;
  }

  .card {
    width: min(58vw, 42vh);
    transform: rotate(-5deg);
    animation: slam 0.35s cubic-bezier(0.3, 1.4, 0.5, 1);
  }

  p {
    position: relative;
    max-width: 94vw;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--ground);
    color: var(--seat);
    font-size: 8.5vmin;
    font-weight: 700;
    text-align: center;
  }

  @keyframes slam {
    from {
      transform: translateY(40vh) scale(2.4) rotate(24deg);
    }
  }

  @keyframes turn {
    from {
      transform: rotate(-25deg) scale(0.4);
    }
  }

  @keyframes fade {
    75% {
      opacity: 1;
    }

    to {
      opacity: 0;
    }
  }
</style>
