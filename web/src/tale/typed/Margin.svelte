<!-- Under the page: whatever is being decided, or else one line on what matters now. -->
<script lang="ts">
  import { coach, coachedHand } from './coach';
  import Glyph from '../../ui/Glyph.svelte';
  import { offers, type Game } from '../game';
  import { t as tale } from '../messages';
  import Countdown from '../play/Countdown.svelte';
  import Stage from '../play/Stage.svelte';
  import Status from '../play/Status.svelte';
  import { t } from './messages';
  import { inSpentSentence } from './sentence';

  const { game, caption }: { game: Game; caption: string } = $props();

  /** The silence clock shows only after this long without a key. */
  const PAUSE = 5000;

  const transcript = $derived(game.transcript);
  const { phase, vote, teller, answerable, played, waiting } = $derived(game.view);
  const own = $derived(game.hands.length === 1 ? game.hands[0] : undefined);
  const takeBack = $derived(own && !vote ? offers(own, 'give_in')[0] : undefined);
  const lesson = $derived.by(() => {
    if (!own) return undefined;
    if (own.seat === teller && inSpentSentence(game)) return t.nextSentence;
    if (played.some(({ seat }) => seat === own.seat) || transcript.open === '') return undefined;
    return own.seat === teller ? t.playHow : t.pointHow;
  });

  const coached = $derived(!!coachedHand(game));

  // Keys wind the clock back without a new state.
  const heardAt = $derived(Math.max(transcript.typedAt, game.state.receivedAt));
  const silence = $derived.by(() => {
    const [clock, { setup, receivedAt }] = [game.clock('silence'), game.state];
    if (!clock?.running || setup.game !== 'tale' || heardAt === receivedAt) return clock;
    return {
      ...clock,
      left: Math.max(clock.left - (heardAt - receivedAt), setup.settings.durations.silence),
    };
  });
  let quietSince = $state(0);

  $effect(() => {
    if (!silence?.running) return;
    const [since, wait] = [heardAt, Math.min(PAUSE, silence.left - PAUSE)];
    const timer = setTimeout(() => (quietSince = since), wait);
    return () => clearTimeout(timer);
  });
</script>

{#if own && takeBack}
  <div class="line row">
    <Countdown {game} clock={game.clock('objection')} />
    <button class="link" onclick={() => game.act(own.seat, takeBack)}>{tale.takeBack}</button>
  </div>
{:else if vote || phase.type !== 'telling'}
  <div class="question"><Stage {game} {caption} /></div>
{:else if transcript.pointed}
  <div class="line row pointed">
    <p role="status">{t.pointed(transcript.pointed.text)}</p>
    <button class="link" aria-label={t.unpoint} onclick={() => (transcript.pointed = undefined)}>
      <Glyph name="close" />
    </button>
  </div>
{:else if silence?.running && quietSince === heardAt && !answerable}
  <div class="line row">
    <p>{t.silence}</p>
    <Countdown {game} clock={silence} since={heardAt} />
  </div>
{:else}
  <div
    class={[
      'status',
      { coached, aside: !coached && !waiting && !game.clock('absence') && game.view.held_for === undefined },
    ]}
  >
    <Status {game} caption={lesson ?? caption} lesson={coach(game)} />
  </div>
{/if}

<style>
  .line {
    justify-content: center;
    width: min(100%, 30em);
    min-height: var(--margin-line, 2.4em);
    margin: 0 auto;
    padding: 0 0.8rem;
    color: var(--accent);
    font-size: 0.92em;
    line-height: 1.1;
  }

  .line > :global([role='timer']) {
    flex: 1;
  }

  .link {
    min-height: 1.6rem;
  }

  .pointed p {
    min-width: 0;
  }

  .question {
    flex: 0 1 auto;
    min-height: 0;
    overflow-y: auto;
  }

  @container desk (max-height: 26rem) {
    .line {
      --margin-line: 0;
    }

    .coached {
      font-size: 0.88em;
    }

    .aside {
      display: none;
    }

    .question {
      --question-card: 2.6em;
      --vote-count: none;
      font-size: 0.85em;
    }
  }
</style>
