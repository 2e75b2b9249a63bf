<script lang="ts">
  import { tick } from 'svelte';
  import { onLeaving } from '../../drafts/leaving';
  import type { StoryUtterance } from '../../protocol';
  import type { Desk } from './desk.svelte';
  import { confirm, join, rewrite, toggleSpeaker } from './edits';
  import Matches from './Matches.svelte';
  import { t, type Tool } from './messages';
  import Words from './Words.svelte';

  interface Props {
    desk: Desk;
    utterance: StoryUtterance;
    at: number;
    tool: Tool;
  }
  const { desk, utterance, at, tool }: Props = $props();

  let typing = $state(false);
  let correctButton: HTMLButtonElement | undefined = $state();
  const text = $derived(utterance.pieces.join(''));
  const lang = $derived(desk.story?.transcript.lang);

  function keep(typed: string): void {
    // An emptied row is deleted, and this one then shows the next utterance.
    if (!typed.trim()) typing = false;
    if (typed !== text) desk.change(rewrite(desk.utterances, at, typed));
  }

  async function finish(): Promise<void> {
    correctButton?.focus();
    await tick();
    typing = false;
  }

  function finishOnEnter(event: KeyboardEvent): void {
    if (!['Enter', 'Escape'].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    void finish();
  }
</script>

<li class={['told', utterance.speaker, { guessed: utterance.guessed }]} aria-label={t.utterance(at + 1)}>
  {#if typing}
    <div class="typing">
      <textarea
        {lang}
        rows="2"
        spellcheck="false"
        aria-label={t.utterance(at + 1)}
        {@attach (field) => field.focus()}
        {@attach (field) => onLeaving(() => keep(field.value))}
        onchange={({ currentTarget }) => keep(currentTarget.value)}
        onkeydown={finishOnEnter}
        value={text}></textarea>
      <p class="hint">{t.emptyDeletes}</p>
    </div>
  {:else}
    <Words {desk} {utterance} {at} {tool} />
  {/if}
  <Matches {desk} {utterance} {at} />
  <div class="tools">
    {#if utterance.guessed}
      <button aria-label={t.confirmCut(at + 1)} onclick={() => desk.change(confirm(desk.utterances, at))}>
        ✓ {t.confirm}
      </button>
    {/if}
    {#if at > 0}
      <button aria-label={t.joinUp(at + 1)} onclick={() => desk.change(join(desk.utterances, at))}>
        ↑ {t.join}
      </button>
    {/if}
    <button
      aria-label={t.adultSpeaksIn(at + 1)}
      aria-pressed={utterance.speaker === 'adult'}
      onclick={() => desk.change(toggleSpeaker(desk.utterances, at))}
    >
      {t.adultSpeaks}
    </button>
    <button
      bind:this={correctButton}
      aria-label={typing ? undefined : t.correctThe(at + 1)}
      onclick={() => (typing ? finish() : (typing = true))}
    >
      {typing ? t.done : t.correct}
    </button>
  </div>
</li>

<style>
  li.told {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    align-items: center;
    padding: 4px 8px;
  }
  li.adult {
    border-style: dashed;
    color: var(--soft-pen);
    background: none;
  }
  li.told.guessed {
    border-top: 4px dotted var(--character);
  }
  .typing {
    flex: 1 1 100%;
    min-width: 0;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    margin-left: auto;
  }
  .tools button {
    min-height: 40px;
    padding-inline: 8px;
    border-radius: 20px;
    color: var(--accent);
    font-size: 0.9rem;
    font-weight: 700;
  }
  .tools [aria-pressed='true'] {
    color: var(--pen);
    background: var(--lit);
    box-shadow: inset 0 0 0 2px var(--honey);
  }
</style>
