<!-- What there is to play for alone: the hand of the day, and the path. -->
<script lang="ts">
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import { recall } from '../storage';
  import { t } from '../tellers/goals';
  import { asGoal, bestOn, dayOf, met, nextChallenge, PATH, streak } from '../tellers/progress';
  import StrengthChoice from '../tellers/StrengthChoice.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { t as home } from './messages';
  import { COMPANIES, SoloTable } from './solo-table.svelte';

  const LESSONS = 6;
  const solo = new SoloTable();
  const [done, next] = [met(), nextChallenge()];
  let name = $state(recall('name', ''));
  /** A page may stay open past midnight. */
  let today = $state(dayOf(new Date()));
  const best = $derived(bestOn(today));
  const run = $derived(streak(today));
</script>

<svelte:document onvisibilitychange={() => (today = dayOf(new Date()))} />

<input
  class="field"
  bind:value={name}
  aria-label={common.yourName}
  placeholder={common.yourName}
  autocomplete="given-name"
/>
{#if solo.task.trouble}
  <p class="trouble" role="alert" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
    {explain(solo.task.trouble)}
  </p>
{/if}

<section class="panel stack">
  <h2>{t.daily[0]}</h2>
  <p>{t.daily[1]} <span class="soft">{t.daily[2]}</span></p>
  {#if best || run > 1}
    <p class="won">{[best && t.won(best), run > 1 && t.streak(run)].filter(Boolean).join(' · ')}</p>
  {/if}
  <button
    class={['button', { primary: !best }]}
    onclick={() => solo.open(name, { type: 'daily', day: dayOf(new Date()) })}
  >
    {t.playDaily}
  </button>
</section>

<p class="won">{t.progress(done.length, PATH.length)}</p>
{#each [[t.learn, 0], [t.stretch, LESSONS]] as const as [title, from] (from)}
  <h2>{title}</h2>
  <ol class="bare" start={from + 1}>
    {#each PATH.slice(from, from + LESSONS) as challenge, at (challenge)}
      <li>
        <button
          class={['panel', { met: done.includes(challenge) }]}
          aria-current={challenge === next ? 'step' : undefined}
          onclick={() => solo.open(name, asGoal(challenge))}
        >
          <span class="number">
            {#if done.includes(challenge)}<Glyph name="check" /><span class="unseen">
                {t.isMet}
              </span>{:else}{from + at + 1}{/if}
          </span>
          <span>
            <b>{t.challenges[challenge][0]}</b> <span class="soft">{t.challenges[challenge][1]}</span>
          </span>
        </button>
      </li>
    {/each}
  </ol>
{/each}

<section class="panel stack">
  <h2>{t.free}</h2>
  <StrengthChoice chosen={solo.strength} choose={(strength) => (solo.strength = strength)} />
  <div class="row even">
    <select class="field" aria-label={home.company} bind:value={solo.tellers}>
      {#each COMPANIES as count (count)}<option value={count}>{home.tellers(count)}</option>{/each}
    </select>
    <button class="button" onclick={() => solo.open(name)}>{home.playSolo}</button>
  </div>
</section>

<style>
  h2 {
    font-size: 1.4rem;
  }

  .won {
    font-variant-numeric: lining-nums;
    color: var(--accent);
    font-weight: 700;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.5rem;
  }

  li button {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0.55rem 0.7rem;
    line-height: 1.15;
    text-align: start;
  }

  b {
    display: block;
  }

  .number {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.3rem;
    height: 2.3rem;
    border: 2px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-variant-numeric: lining-nums;
    font-weight: 700;
  }

  .met .number {
    background: var(--accent);
    color: var(--ink);
  }

  [aria-current] {
    border-color: var(--accent);
    box-shadow: 0 0 1rem #f3c86966;
  }
</style>
