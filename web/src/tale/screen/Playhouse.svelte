<!-- The table screen's frame, in play and after it: the theatre with its title, and the pit below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { reading } from '../../book/reading.svelte';
  import { voicesOf } from '../../listening/voices.svelte';
  import type { Played } from '../../protocol';
  import type { Game } from '../game';
  import Corner from './Corner.svelte';
  import Doorplate from './Doorplate.svelte';
  import Latest from './Latest.svelte';
  import Theatre from './theatre/Theatre.svelte';

  interface Props {
    game: Game;
    played: Played[];
    closed: boolean;
    title: Snippet;
    /** What stands in front of the stage. */
    front: Snippet;
    /** Over everything. */
    effect?: Snippet;
    /** Across the whole width, under the stage. */
    words?: Snippet;
    children: Snippet;
  }

  const { game, played, closed, title, front, effect, words, children }: Props = $props();

  const latest = $derived(played.at(-1));
  const microphones = $derived(
    (game.session.listening?.microphones.length ?? 0) + voicesOf(game.session).ready.length,
  );
  const silent = $derived(game.view.paused || microphones > 0 || !!reading.shown);
</script>

<main>
  <div class="house">
    <Theatre cards={game.cards} played={played.map(({ card }) => card)} {closed} {silent}>
      {#if latest && !closed}<Latest {game} played={latest} />{/if}
      {@render effect?.()}
    </Theatre>
    <header>{@render title()}</header>
    <div class="front">{@render front()}</div>
  </div>
  {@render words?.()}
  <div class="pit">
    <div class="middle">{@render children()}</div>
    <Doorplate session={game.session} />
    <Corner code={game.session.code} />
  </div>
</main>

<style>
  main {
    --panel: #20101ef2;
    --line: #6d4a3a;
    --raised: #44202e;
    --soft: #dcc7b0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-height: 100dvh;
    background: #140a16;
  }

  .house {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 75vw;
  }

  header {
    position: relative;
    align-self: center;
    max-width: 66%;
    margin-top: 0.35rem;
    padding: 0 1em;
    border: 0.14em double var(--gilt);
    border-radius: 0.9em;
    background: radial-gradient(#2c1020, #140a16);
    box-shadow: var(--shadow);
    font-size: clamp(1rem, 3.6vw, 2.1rem);
  }

  .front {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    pointer-events: none;
  }

  .front > :global(*) {
    pointer-events: auto;
  }

  .pit {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem 0.8rem;
    align-items: center;
    padding: 0.3rem 0.8rem;
  }

  .middle {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  /* A television cannot be scrolled. */
  @media (min-width: 44rem) and (min-height: 30rem) {
    main {
      height: 100dvh;
    }

    .house {
      flex: 1;
      min-height: 0;
    }

    .pit {
      grid-template-columns: max(8rem, 180px) minmax(0, 1fr) max(8rem, 180px);
    }

    .middle {
      grid-area: 1 / 2;
    }
  }
</style>
