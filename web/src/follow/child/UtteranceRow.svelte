<script lang="ts">
  import { tick } from 'svelte';
  import { onLeaving } from '../../drafts/leaving';
  import type { StoryUtterance } from '../../protocol';
  import type { Desk } from './desk.svelte';
  import { join, rewrite, split, toggleHesitation, toggleSpeaker } from './edits';
  import { t } from './messages';

  interface Props {
    desk: Desk;
    utterance: StoryUtterance;
    at: number;
    /** Whether a tap on a word splits the utterance, or marks a hesitation. */
    splits: boolean;
  }
  const { desk, utterance, at, splits }: Props = $props();

  let typing = $state(false);
  let correctButton: HTMLButtonElement | undefined = $state();
  const text = $derived(utterance.pieces.join(''));
  const lang = $derived(desk.story?.transcript.lang);

  /** Tab goes from one utterance to the next, and the arrows from word to word. */
  function step({ key, currentTarget: word }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const next = { ArrowLeft: word.previousElementSibling, ArrowRight: word.nextElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
  }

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

<li class={['told', utterance.speaker]} aria-label={t.utterance(at + 1)}>
  {#if typing}
    <div class="words">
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
    <div class={['words', { splits }]} {lang}>
      {#each utterance.pieces as piece, word (word)}
        {const hesitates = $derived(utterance.hesitations.includes(word))}
        <button
          class={{ hesitates }}
          tabindex={word === 0 ? 0 : -1}
          aria-pressed={splits ? undefined : hesitates}
          aria-label={splits ? t.splitBefore(piece) : undefined}
          onkeydown={step}
          onclick={() => desk.change((splits ? split : toggleHesitation)(desk.utterances, at, word))}
        >
          {piece}
        </button>
      {/each}
    </div>
  {/if}
  <div class="tools">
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
    gap: 0 12px;
    align-items: center;
    padding: 4px 8px;
  }
  li.adult {
    border-style: dashed;
    color: var(--soft-pen);
    background: none;
  }
  .words {
    display: flex;
    flex: 1 1 22rem;
    flex-wrap: wrap;
    min-width: 0;
  }
  .words button {
    min-width: 26px;
    min-height: 40px;
    padding-inline: 4px;
    border-radius: 6px;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  .words button:focus-visible {
    outline: 3px solid var(--pen);
  }
  .splits button + button {
    border-left: 2px dotted var(--character);
    border-radius: 0;
  }
  .hesitates {
    color: var(--soft-pen);
    text-decoration: line-through;
    background: #ece7f3;
  }
  .tools {
    display: flex;
    gap: 4px;
    margin-left: auto;
  }
  .tools button {
    min-height: 40px;
    padding-inline: 10px;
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
  @media (hover: hover) {
    .words button:hover {
      background: #dcecff;
    }
  }
</style>
