<!-- The tale on its parchment. It follows the pen until the reader scrolls back. -->
<script lang="ts">
  import type { Piece } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import type { Game } from '../game';
  import Cheers from './Cheers.svelte';
  import { t } from './messages';
  import { point, pointedSpan } from './pointing';
  import { lastSentences, lastTeller, length, runs } from './runs';
  import Runs from './Runs.svelte';

  const { game, pointing = false }: { game: Game; pointing?: boolean } = $props();

  /** Only these are drawn again at each key. The server lets an interrupt answer as many. */
  const LIVE_SENTENCES = 4;
  const NEAR_THE_END = 40;

  const transcript = $derived(game.transcript);
  const { teller, phase } = $derived(game.view);
  const split = $derived(lastSentences(transcript.pieces, LIVE_SENTENCES));
  const [old, recent] = $derived([transcript.pieces.slice(0, split), transcript.pieces.slice(split)]);
  const start = $derived(length(old));
  const previous = $derived(lastTeller(old));
  const oldRuns = $derived(runs(old, transcript.marks, 0));
  const live: Piece[] = $derived([...recent, { seat: teller, text: transcript.open, ends: false }]);
  const liveRuns = $derived(runs(live, transcript.marks, start, previous, pointing));
  const own = $derived(
    start + length(live.slice(0, live.map(({ seat }) => seat === teller).lastIndexOf(false) + 1)),
  );
  const ending = $derived(phase.type === 'ending' ? phase.card : game.ending);

  let sheet: HTMLElement | undefined;
  let following = $state(true);
  let scrolledTo = 0;

  function toEnd(): void {
    if (!sheet) return;
    following = true;
    sheet.scrollTop = sheet.scrollHeight;
    scrolledTo = sheet.scrollTop;
  }

  function scrolled(): void {
    // A scroll is reported at the next frame, even if the page has been removed by then.
    if (!sheet) return;
    const atEnd = sheet.scrollHeight - sheet.scrollTop - sheet.clientHeight < NEAR_THE_END;
    following = atEnd || (following && sheet.scrollTop >= scrolledTo);
    scrolledTo = sheet.scrollTop;
  }

  function follow(text: HTMLElement): () => void {
    const observer = new ResizeObserver(() => following && !game.over && toEnd());
    for (const element of [text, text.parentElement ?? text]) observer.observe(element);
    return () => observer.disconnect();
  }

  // Pointing is a shortcut for a finger or a mouse: without it, the referee finds the words.
  function listen(text: HTMLElement): () => void {
    const tap = ({ target }: Event): void => {
      if (!(target instanceof HTMLElement) || target.dataset.at === undefined) return;
      const word = { at: Number(target.dataset.at), text: target.textContent };
      transcript.pointed = point(transcript.pointed, word, transcript.text);
    };
    text.addEventListener('click', tap);
    return () => text.removeEventListener('click', tap);
  }
</script>

<div class="page">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section bind:this={sheet} aria-label={t.page} tabindex="0" onscroll={scrolled}>
    <div {@attach follow} {@attach listen}>
      <!-- prettier-ignore -->
      <p lang={game.state.room.lang}><Runs {game} runs={oldRuns} /><Runs
        {game}
        runs={liveRuns}
        pointable={pointing ? own : undefined}
        pointed={pointedSpan(transcript)}
      />{#if game.typed?.writable}<span
        class="caret"
        style:color="var(--ink-{game.session.sitter(teller)?.colour ?? 0})"
      ></span>{/if}</p>
      {#if ending !== undefined}
        <p class="ending" dir="auto">{game.card(ending).label[game.state.room.lang]}</p>
      {/if}
    </div>
  </section>
  {#if !following && !game.over}
    <button class="button round latest" aria-label={t.latest} onclick={toEnd}><Glyph name="down" /></button>
  {/if}
  <Cheers {game} />
</div>

<style>
  .page {
    /* The seats' colours, as inks dark enough for parchment. */
    --ink-0: #6b3f00;
    --ink-1: #0d4a7a;
    --ink-2: #921c3c;
    --ink-3: #27590f;
    --ink-4: #52298f;
    --ink-5: #8f3408;
    --ink-6: #06564b;
    --ink-7: #802077;
    --ink-8: #4f5200;
    --ink-9: #283a9c;
    --ink-10: #513a22;
    --ink-11: #32494f;
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 0.3em;
    border-radius: 0.5em;
    background: radial-gradient(130% 110% at 50% 35%, #fdf6e3 40%, #f0dfb4);
    box-shadow:
      inset 0 0 1.4em #a9792e44,
      var(--shadow);
    color: var(--ink);
    color-scheme: light;
    text-align: start;
  }

  section {
    /* Holds the words for screen readers, which would otherwise make the whole desk scroll. */
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: hidden auto;
    border: 1px solid #c39a4b88;
    border-radius: 0.3em;
    scrollbar-color: #c39a4b transparent;
    scrollbar-width: thin;
  }

  section > div {
    padding: var(--page-margin, 0.5em 0.65em);
  }

  p {
    line-height: 1.6;
    white-space: pre-wrap;
  }

  .caret {
    padding-left: 0.04em;
    border-right: 0.1em solid;
    animation: blink 1.1s steps(2, jump-none) infinite;
  }

  .ending {
    margin-top: 0.3em;
    color: var(--rubric);
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }

  .ending::before {
    display: block;
    width: 6em;
    margin: 0.5em auto 0.6em;
    border-top: 0.2em double #b98a2e;
    content: '';
  }

  .latest {
    position: absolute;
    right: 0.8rem;
    bottom: 0.7rem;
    font-size: 1rem;
  }

  @keyframes blink {
    to {
      opacity: 0.15;
    }
  }
</style>
