<!-- The words that were found in an utterance. A tap strikes one out of its count, or puts it back. -->
<script lang="ts">
  import type { StoryUtterance } from '../../protocol';
  import type { Desk } from './desk.svelte';
  import { isStruck, toggleStruck } from './edits';
  import { t } from './messages';

  const { desk, utterance, at }: { desk: Desk; utterance: StoryUtterance; at: number } = $props();

  /** The server finds them, so those of an utterance whose words have just changed are not known yet. */
  const matches = $derived.by(() => {
    const counted = desk.story?.transcript.utterances[at];
    return counted?.pieces.join('\n') === utterance.pieces.join('\n') ? (desk.story?.matches[at] ?? []) : [];
  });
</script>

{#each matches as match, index (index)}
  {const label = $derived(`${match.name} · ${t.matchKinds[match.list]}`)}
  <button
    aria-label={t.strikeOut(label)}
    aria-pressed={isStruck(utterance, match)}
    onclick={() => desk.change(toggleStruck(desk.utterances, at, match))}
  >
    <span>{label}</span>
  </button>
{/each}

<style>
  button {
    min-height: 40px;
    font-size: 0.85rem;
  }
  span {
    display: block;
    padding: 2px 10px;
    border: 1px solid transparent;
    border-radius: 14px;
    background: #dcecff;
  }
  [aria-pressed='true'] span {
    border-color: var(--edge);
    color: var(--soft-pen);
    text-decoration: line-through;
    background: none;
  }
</style>
