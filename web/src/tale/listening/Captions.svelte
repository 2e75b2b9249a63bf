<!-- Under a spoken game's table: the microphone, its silence clock, and the words. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import type { Game } from '../game';
  import Countdown from '../play/Countdown.svelte';
  import Page from '../typed/Page.svelte';
  import { t } from './messages';
  import { useMicrophone } from './microphone.svelte';
  import Strip from './Strip.svelte';

  /** A table screen always shows the words; a phone does if it is asked to. */
  const { game, screen = false }: { game: Game; screen?: boolean } = $props();

  /** The clock shows only for its last moments: a teller may take a breath unwatched. */
  const WARNING = 3000;

  const microphone = useMicrophone();
  const session = $derived(game.session);
  /** A vote quotes its own sentence, and it needs the room, as an ending does. */
  const roomy = $derived(!game.view.vote && game.view.phase.type !== 'ending');
  /** A recording needs no model, and may never get a word. */
  const hasWords = $derived(
    !game.state.you.sight &&
      (!microphone.recording.allowed ||
        game.transcript.pieces.length > 0 ||
        !!session.listening?.microphones.length),
  );
  let warnedAt: number | undefined = $state();
  let left = $state(0);

  $effect(() => {
    warnedAt = undefined;
    const { silence = null, receivedAt = 0 } = session.listening ?? {};
    if (silence === null) return;
    const ends = receivedAt + silence;
    const timer = setTimeout(
      () => ([warnedAt, left] = [performance.now(), ends - performance.now()]),
      ends - WARNING - performance.now(),
    );
    return () => clearTimeout(timer);
  });
</script>

{#if game.listened}
  <div class={['captions', { screen }]}>
    {#if (screen || microphone.captions) && roomy && hasWords}<div class="words">
        <Page {game} />
      </div>{/if}
    <Strip {session}>
      {#if warnedAt !== undefined}
        <div class="silence">
          {t.silence}
          <Countdown
            {game}
            clock={{ kind: { type: 'silence' }, length: WARNING, left, running: true }}
            since={warnedAt}
          />
        </div>
      {/if}
      {#if !screen && hasWords}
        <button
          class="button round"
          aria-label={t.captions}
          aria-pressed={microphone.captions}
          onclick={() => (microphone.captions = !microphone.captions)}
        >
          <Glyph name="captions" />
        </button>
      {/if}
    </Strip>
  </div>
{/if}

<style>
  .captions {
    --target: 44px;
    --page-margin: 0 0.5em 0.15em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    width: min(100%, 40em);
    margin: 0 auto;
    padding: 0 0.5rem;
  }

  .words {
    display: flex;
    height: clamp(4.1em, 50dvh - 15rem, 7.2em);
  }

  .screen {
    --target: 2.2rem;
    width: 100%;
    font-size: 0.8em;
  }

  .screen .words {
    height: 5.6em;
    font-size: 1.3em;
  }

  .silence {
    width: 6.5em;
    color: var(--accent);
    font-size: 0.9em;
  }

  [aria-pressed='true'] {
    background: var(--parchment);
    color: var(--ink);
  }
</style>
