<!-- The table screen once the game is over: the tale again in half a minute, then everyone's ending. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Knocks from '../../table/Knocks.svelte';
  import { heardPatterns } from '../../tellers/heard';
  import { moving } from '../../ui/motion';
  import type { Game } from '../game';
  import { leafThrough } from './leaf';
  import { t as listening } from '../listening/messages';
  import Strip from '../listening/Strip.svelte';
  import { t as tale } from '../messages';
  import Page from '../typed/Page.svelte';
  import Endings from './Endings.svelte';
  import { t } from './messages';
  import Overture from './Overture.svelte';
  import Playhouse from './Playhouse.svelte';
  import { Replay } from './replay.svelte';

  const { game }: { game: Game } = $props();

  const { phase, played } = $derived(game.view);
  const replay = new Replay(() => played.length);
  const { step } = $derived(replay);
  const epilogue = $derived(game.state.play?.epilogues?.at(-1));
  const speaker = $derived(epilogue?.seat);

  if (moving(1) && untrack(() => played.length > 0)) replay.start();

  // Whoever tells how their tale would have ended needs their ending in sight.
  $effect(() => {
    if (speaker !== undefined) replay.stop();
  });
</script>

<Playhouse {game} played={played.slice(0, step)} closed={!step}>
  {#snippet title()}
    <h1 style:color={phase.type === 'won' ? game.session.colour(phase.seat) : undefined}>
      {phase.type === 'won'
        ? tale.wins(game.name(phase.seat))
        : phase.type === 'told'
          ? tale.told
          : tale.stopped}
    </h1>
  {/snippet}
  {#snippet front()}
    {#if step === undefined}
      <div class="reveal">
        <div class="endings"><Endings {game} {speaker} /></div>
        {#if game.transcript.pieces.length > 0}
          <div class="written" {@attach leafThrough}><Page {game} /></div>
        {/if}
      </div>
    {:else if step === 0}
      <Overture />
    {:else if step > played.length && game.ending !== undefined}
      <p class="last" dir="auto">{game.label(game.ending)}</p>
    {/if}
  {/snippet}
  <p class="epilogue" role="status">
    {#if epilogue?.sentence}
      <bdi style:color={game.session.colour(epilogue.seat)}>{game.name(epilogue.seat)}</bdi>
      <i dir="auto">{epilogue.sentence}</i>
    {:else if epilogue}{tale.tellsTheirs(game.name(epilogue.seat))}{/if}
  </p>
  <div class="row actions">
    {#if game.state.you.host}
      <button class="button primary" onclick={() => game.ask({ type: 'start', heard: heardPatterns() })}>
        {tale.rematch}
      </button>
      <button class="button" onclick={() => game.ask({ type: 'clear' })}>{tale.toLobby}</button>
    {/if}
    {#if played.length > 0}
      <button class="link" onclick={() => (step === undefined ? replay.start() : replay.stop())}>
        {step === undefined ? t.replay : t.toEndings}
      </button>
    {/if}
    {#if game.transcript.pieces.length > 0 && !game.typed}<small>{listening.byMachine}</small>{/if}
  </div>
  <Knocks session={game.session} />
  <Strip session={game.session} over />
</Playhouse>

<style>
  h1 {
    padding: 0.25em 0.5em;
    font-size: inherit;
    text-align: center;
  }

  .reveal {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.8rem;
    min-height: 0;
    margin: 0.6rem 4% 0.4rem;
  }

  .endings {
    position: relative;
    flex: 3 1 20rem;
    min-height: min(22rem, 66dvh);
  }

  .written {
    --page-margin: 0.6em 0.9em;
    position: relative;
    flex: 2 1 16rem;
    min-height: 14rem;
    font-size: 1.05rem;
  }

  .written > :global(.page) {
    position: absolute;
    inset: 0;
  }

  .last {
    max-width: 58%;
    margin: 1rem auto auto;
    padding: 0.5em 1em;
    border: 0.15em double #a9763c;
    border-radius: 0.5em;
    background: var(--vellum);
    box-shadow: var(--shadow);
    color: var(--rubric);
    font-size: min(2.6vw, 1.6rem);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
    animation: appear 0.6s ease-out;
  }

  .epilogue {
    min-height: 1.2em;
    font-size: 1.15rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .actions {
    --target: 44px;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
    justify-content: center;
    font-size: 0.9rem;
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(0.9);
    }
  }
</style>
