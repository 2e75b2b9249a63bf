<script lang="ts">
  import type { ClockView } from '../../protocol';
  import type { Game } from '../game';
  import { t } from '../messages';

  interface Props {
    game: Game;
    clock: ClockView | undefined;
    /** When `clock` was true, if not at the last state. */
    since?: number;
  }

  const { game, clock: given, since }: Props = $props();

  const TICK = 250;

  const clock = $derived(game.view.hidden_clocks ? undefined : given);
  let now = $state(performance.now());
  const elapsed = $derived(clock?.running ? Math.max(0, now - (since ?? game.state.receivedAt)) : 0);
  const left = $derived(Math.max(0, (clock?.left ?? 0) - elapsed));

  $effect(() => {
    if (!clock?.running) return;
    const ticks = setInterval(() => (now = performance.now()), TICK);
    return () => clearInterval(ticks);
  });
</script>

{#if clock}
  <div class="row" role="timer">
    <span class="track"><span style:transform="scaleX({left / clock.length})"></span></span>
    <small>{t.secondsLeft(Math.ceil(left / 1000))}</small>
  </div>
{/if}

<style>
  div {
    gap: 0.4rem;
    line-height: 1;
  }

  .track {
    flex: 1;
    min-width: 2.5rem;
    height: 0.3rem;
    overflow: hidden;
    border-radius: 1rem;
    background: #fff2;
  }

  .track span {
    display: block;
    height: 100%;
    background: var(--accent);
    transform-origin: left;
    transition: transform 0.25s linear;
  }

  small {
    min-width: 2em;
    text-align: right;
    white-space: nowrap;
  }
</style>
