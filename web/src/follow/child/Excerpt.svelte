<!-- A story to hear and to read: the child's own words, with the hesitations faint. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import PointedLine from '../../builder-kit/pointing/PointedLine.svelte';
  import type { ProgressRow, TranscribedStory } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { day } from '../dates';
  import { Heard } from '../hearing/heard.svelte';
  import Player from '../hearing/Player.svelte';
  import { kinds } from '../kinds';
  import Cards from './Cards.svelte';
  import { Fetched } from '../fetched.svelte';
  import { t } from './messages';

  const { row }: { row: ProgressRow } = $props();

  const story = new Fetched<TranscribedStory>(() => `stories/${row.id}/transcript`);
  const heard = untrack(() => (row.voices > 0 ? new Heard(row.id) : undefined));
  const told = $derived(
    story.value?.transcript.utterances.filter(({ speaker }) => speaker === 'child') ?? [],
  );
</script>

<article class="told stack">
  <div>
    <h3>{day(row.at)}</h3>
    <p class="hint">
      {#if row.manner.pointed}{kinds.pointed}
      {:else if row.counts.words === 0}{t.notWritten}
      {:else}{t.size(row.counts)}{row.counts.small_sample ? ` (${t.smallSample})` : ''}{/if}
    </p>
  </div>
  {#if heard}<Player {heard} />{/if}
  <Outcome task={story} />
  {#if story.value}
    <Cards cards={story.value.cards} />
    {#if story.value.pointed}<PointedLine cards={story.value.pointed} />{/if}
    <div lang={story.value.transcript.lang}>
      {#each told as { pieces, hesitations }, at (at)}
        <p>
          {#each pieces as piece, word (word)}{#if hesitations.includes(word)}<s>
                {piece}
              </s>{:else}{piece}{/if}{/each}
        </p>
      {/each}
    </div>
  {/if}
</article>

<style>
  h3 {
    font-size: 1.05rem;
  }
  [lang] {
    display: grid;
    gap: 4px;
    overflow-wrap: anywhere;
  }
  s {
    color: var(--soft-pen);
  }
</style>
