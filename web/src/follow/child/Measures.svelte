<!-- The measures of one story or of several, with the words behind them. -->
<script lang="ts">
  import type { FoundWord, StoryMeasures } from '../../protocol';
  import { roughly, written } from './figures';
  import { t } from './messages';
  import Rules from './Rules.svelte';
  import SampleSize from './SampleSize.svelte';

  const { measures, stories }: { measures: StoryMeasures; stories?: number } = $props();

  const named = (found: FoundWord[]): string =>
    found.map(({ word, count }) => (count > 1 ? `${word}\u00a0×${count}` : word)).join(', ');
  const errors = $derived(
    measures.error_words.map(({ word, target, count }) => ({
      word: target ? t.errorFor(word, target) : word,
      count,
    })),
  );
  const about = $derived(roughly(measures.guessed_cuts > 0));
  const { utterances, unclear_utterances: unclear } = $derived(measures);
  const figures = $derived([
    [t.utterances, about + written('words', utterances)],
    [t.words, written('words', measures.words)],
    [t.figures.different_words, written('words', measures.different_words)],
    [
      t.figures.mean_length,
      about + written('mean_length', utterances > unclear ? measures.mean_length : null),
      unclear > 0 ? t.unclear(unclear) : '',
    ],
    [t.figures.mattr, written('mattr', measures.mattr)],
  ]);
  const lists = $derived([
    [t.lists.time, measures.time_links, measures.time],
    [t.lists.cause, measures.cause_links, measures.cause],
    [t.lists.feelings, measures.feeling_words, measures.feelings],
    [t.lists.thoughts, measures.thought_words, measures.thoughts],
    ...(errors.length > 0 ? [[t.errors, measures.errors, errors] as const] : []),
  ] as const);
  const unused = $derived(measures.targets.filter(({ count }) => count === 0));
</script>

<SampleSize {stories} size={measures} />
<dl>
  {#each figures as [name, value, remark] (name)}
    <div class="told">
      <dt>{name}</dt>
      <dd class="figure">{value}</dd>
      {#if remark}<dd class="hint">{remark}</dd>{/if}
    </div>
  {/each}
  {#each lists as [name, count, found] (name)}
    <div class="told">
      <dt>{name}</dt>
      <dd class="figure">{count}</dd>
      {#if count > 0}<dd class="hint">{named(found)}</dd>{/if}
    </div>
  {/each}
  {#if measures.targets_set > 0}
    <div class="told">
      <dt>{t.targets}</dt>
      <dd class="figure">{t.outOf(measures.targets_used, measures.targets_set)}</dd>
      <dd class="hint">{named(measures.targets.filter(({ count }) => count > 0))}</dd>
      {#if unused.length > 0}<dd class="hint">{t.unused(named(unused))}</dd>{/if}
    </div>
  {/if}
</dl>
<Rules />

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(140px, 18%), 1fr));
    gap: 8px;
    margin: 0;
  }
  dl > .told {
    padding: 8px 10px;
  }
  dt {
    font-size: 0.9rem;
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .figure {
    color: var(--character);
    font-size: 1.5rem;
    font-weight: 700;
  }
  .hint {
    font-size: 0.85rem;
  }
</style>
