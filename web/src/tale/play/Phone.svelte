<!-- A player's screen: the table above, the hand under the thumb. -->
<script lang="ts">
  import type { Game } from '../game';
  import { keepFocusInPlay } from '../hand/focus';
  import Hands from '../hand/Hands.svelte';
  import Captions from '../listening/Captions.svelte';
  import { t } from '../messages';
  import Bar from './Bar.svelte';
  import Calls from './Calls.svelte';
  import OpenHands from './OpenHands.svelte';
  import Players from './Players.svelte';
  import Stage from './Stage.svelte';

  const { game, caption }: { game: Game; caption: string } = $props();
</script>

<main {@attach keepFocusInPlay}>
  <Bar {game} />
  <Players {game} />
  <div class="table">
    <Calls {game} />
    {#if game.view.together && !game.disputed}
      <div class={['open', { spared: game.isChilds }]}>
        <OpenHands {game} except={game.hands.length === 1 ? game.hands[0]?.seat : undefined} strip />
      </div>
    {/if}
    <Stage {game} {caption} />
    <Captions {game} />
  </div>
  {#if game.hands.length > 0}
    <Hands {game} />
  {:else}
    <p class="panel">{t.latecomer}</p>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: auto auto minmax(min-content, 1fr) minmax(min-content, 2.1fr) / minmax(0, 1fr);
    gap: 0.2rem;
    max-width: 70rem;
    height: 100dvh;
    margin: auto;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) max(0.35rem, env(safe-area-inset-bottom))
      env(safe-area-inset-left);
  }

  /* Pulling a card down must not reload the page. */
  :global(html:has(.hand-area)) {
    overscroll-behavior: none;
  }

  .table {
    display: flex;
    flex-direction: column;
  }

  .open {
    --open-card: clamp(3.3rem, 8dvh, 5.5rem);
  }

  /* Here the hands are a tap away, but for a child, whose few cards leave them the room. */
  @media (max-height: 40rem) {
    .open:not(.spared) {
      display: none;
    }
  }

  .panel {
    align-self: center;
    margin: 1rem;
    text-align: center;
  }

  @media (min-width: 44rem) and (min-height: 34rem) {
    main {
      grid-template-rows: auto auto minmax(min-content, 1fr) minmax(min-content, 1.35fr);
    }
  }

  /* On a short phone that is shared, the row of names takes its room from the trail. */
  @media (max-width: 34rem) and (max-height: 40rem) {
    main:has(:global(.hand-area > .names)) {
      grid-template-rows: auto auto minmax(min-content, 1fr) minmax(min-content, 3.4fr);
    }
  }

  /* However long the names, a full table takes three rows and leaves the hand its room. */
  @media (max-width: 34rem), (max-height: 30rem) {
    main > :global(.many li) {
      gap: 0.15em;
      max-width: calc(25% - 0.25em);
      padding-inline: 0.3em 0.2em;
    }

    main > :global(.many li > b) {
      flex: none;
    }

    /* The dashed border still shows who is away, and a screen reader still says it. */
    main > :global(.many .note) {
      position: absolute;
      opacity: 0;
      width: 1px;
      overflow: hidden;
    }
  }

  /* The captions take their room from the trail, not from the hand: they show the cards too. */
  @media (max-height: 48rem) and (orientation: portrait) {
    .table:has(:global(.captions .words)) {
      --trail-words: 1.15rem;
      --trail-least: 1.5rem;
    }

    .table:has(:global(.captions .words)) :global(.stage:has(.trail ol)) {
      display: grid;
      grid-template: minmax(3.5rem, 1fr) / 7rem minmax(0, 1fr);
    }
  }

  /* A vote that quotes the captions has twice as much to say. */
  @media (max-height: 44rem) {
    .table :global(.stage:has(blockquote)) {
      --question-card: 3.4em;

      font-size: 0.88em;
    }
  }

  /* A phone on its side: the table on the left, the hand on the right. */
  @media (min-width: 34rem) and (max-height: 30rem) {
    main {
      --question-card: 4.4em;
      grid-template: auto auto minmax(min-content, 1fr) / minmax(0, 1fr) minmax(0, 1.15fr);
    }

    main > :global(:last-child) {
      grid-area: 1 / 2 / 4;
    }
  }
</style>
