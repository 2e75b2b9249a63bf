<!-- What a solo game is played for: how far it has got, then how it came out and where to go from there. -->
<script lang="ts">
  import type { GoalView, SoloGoal } from '../protocol';
  import { SOLO } from '../route.svelte';
  import { t, wordingOf } from '../tellers/goals';
  import { asGoal, nextChallenge } from '../tellers/progress';
  import { playFor } from '../tellers/solo';
  import type { Game } from './game';

  const { game, view }: { game: Game; view: GoalView } = $props();

  const { goal, done, need, turns, outcome } = $derived(view);
  const [title, aim] = $derived(wordingOf(goal));
  const next = $derived(goal.type === 'challenge' ? nextChallenge(goal.challenge) : undefined);
  let dealing = false;

  async function play(goal: SoloGoal): Promise<void> {
    if (dealing) return;
    dealing = true;
    const { session, over } = game;
    if (over || (await game.direct('stop'))) await playFor(session, goal);
    dealing = false;
  }
</script>

<section class={['row', { over: game.over }]} aria-label={title}>
  <p role="status">
    {#if !outcome}
      {aim}
      {#if need > 1}<b>{done}/{need}</b>{/if}
    {:else}
      <b>{outcome === 'met' && goal.type === 'daily' ? `${title} · ${t.won(turns)}` : t.outcomes[outcome]}</b>
    {/if}
  </p>
  {#if outcome && game.state.you.host}
    {#if outcome !== 'met'}
      <button class="button primary" onclick={() => play(goal)}>{t.again}</button>
    {:else if next}
      <button class="button primary" onclick={() => play(asGoal(next))}>{t.next}</button>
    {/if}
    {#if game.over || (outcome === 'met' && !next)}<a class="link" href={SOLO}>{t.all}</a>{/if}
  {/if}
</section>

<style>
  section {
    flex: none;
    justify-content: center;
    padding: 0 0.6rem;
    font-size: 0.88rem;
    line-height: 1.1;
    text-align: center;
  }

  b {
    color: var(--accent);
    font-variant-numeric: lining-nums;
  }

  section:not(.over) .button {
    flex: none;
    min-height: 2rem;
    padding: 0 0.7rem;
    font-size: inherit;
  }

  .over {
    flex-direction: column;
    align-items: stretch;
    padding: 0;
    font-size: 1.15rem;
  }

  .over .link {
    align-self: center;
    font-size: 1rem;
  }
</style>
