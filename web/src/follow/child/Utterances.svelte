<!-- The utterances, and the choice of what a tap on a word does. -->
<script lang="ts">
  import Choices from '../../builder-kit/Choices.svelte';
  import type { Desk } from './desk.svelte';
  import { confirm } from './edits';
  import { t, type Tool } from './messages';
  import UtteranceRow from './UtteranceRow.svelte';

  const { desk }: { desk: Desk } = $props();

  let tool: Tool = $state('hesitation');
  const guesses = $derived(desk.utterances.filter(({ guessed }) => guessed).length);
  const tools = $derived(
    (Object.entries(t.tools) as [Tool, string][]).filter(
      ([name]) => name !== 'move' || guesses > 0 || tool === 'move',
    ),
  );
  const hasMatches = $derived(desk.story?.matches.some((found) => found.length > 0));
</script>

<Choices legend={t.tapWord} options={tools} value={tool} onchange={(chosen: Tool) => (tool = chosen)} />
<p class="hint">{t.leftOut} {hasMatches ? t.matchesHow : ''}</p>
<ol>
  {#each desk.utterances as utterance, at (at)}
    <UtteranceRow {desk} {utterance} {at} {tool} />
  {/each}
</ol>
{#if guesses > 0}
  <div class="row caution">
    <p>{t.guessedCuts(guesses)}</p>
    <button class="pill" onclick={() => desk.change(confirm(desk.utterances))}>{t.confirmAll}</button>
  </div>
{/if}

<style>
  ol {
    display: grid;
    gap: 6px;
  }
  .caution p {
    flex: 1 1 14rem;
  }
</style>
