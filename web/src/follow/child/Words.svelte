<!-- An utterance's words, each a button that does what the chosen tool does. -->
<script lang="ts">
  import type { StoryUtterance } from '../../protocol';
  import type { Desk } from './desk.svelte';
  import { moveCut, setError, split, toggleHesitation } from './edits';
  import ErrorField from './ErrorField.svelte';
  import { t, type Tool } from './messages';

  interface Props {
    desk: Desk;
    utterance: StoryUtterance;
    at: number;
    tool: Tool;
  }
  const { desk, utterance, at, tool }: Props = $props();

  /** The word whose target is being typed, with its text: a cut elsewhere may put another in its place. */
  let opened: { word: number; piece: string; button: HTMLElement } | undefined = $state.raw();
  const lang = $derived(desk.story?.transcript.lang);
  const cuts = $derived(tool === 'split' || tool === 'move');
  const targetOf = (word: number): string | undefined =>
    utterance.errors?.find((error) => error.word === word)?.target;

  /** Tab goes from one utterance to the next, and the arrows from word to word. */
  function step({ key, currentTarget: word }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const next = { ArrowLeft: word.previousElementSibling, ArrowRight: word.nextElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
  }

  function tap(word: number, piece: string, event: MouseEvent & { currentTarget: HTMLElement }): void {
    if (tool === 'error') {
      if (targetOf(word) === undefined) desk.change(setError(desk.utterances, at, word, ''));
      opened = { word, piece, button: event.currentTarget };
    } else {
      desk.change({ hesitation: toggleHesitation, split, move: moveCut }[tool](desk.utterances, at, word));
    }
  }

  function close(): void {
    opened?.button.focus();
    opened = undefined;
  }
</script>

<div class={['words', { cuts }]} {lang}>
  {#each utterance.pieces as piece, word (word)}
    {const hesitates = $derived(utterance.hesitations.includes(word))}
    {const target = $derived(targetOf(word))}
    <button
      class={{ hesitates, wrong: target !== undefined }}
      tabindex={word === 0 ? 0 : -1}
      aria-pressed={cuts ? undefined : tool === 'error' ? target !== undefined : hesitates}
      aria-label={cuts ? (tool === 'split' ? t.splitBefore : t.moveBefore)(piece) : undefined}
      onkeydown={step}
      onclick={(event) => tap(word, piece, event)}
    >
      <span>{piece}</span>
      {#if target}<small>({target})</small>{/if}
    </button>
  {/each}
</div>
{#if tool === 'error' && opened && utterance.pieces[opened.word] === opened.piece}
  {const { word, piece } = $derived(opened)}
  {const target = $derived(targetOf(word))}
  {#if target !== undefined}
    {#key word}
      <ErrorField
        {piece}
        {target}
        {lang}
        onchange={(typed) => desk.change(setError(desk.utterances, at, word, typed))}
        onclose={close}
      />
    {/key}
  {/if}
{/if}

<style>
  .words {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    min-width: 0;
  }
  button {
    min-width: 26px;
    min-height: 40px;
    padding-inline: 4px;
    border-radius: 6px;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  button:focus-visible {
    outline: 3px solid var(--pen);
  }
  .cuts button + button {
    border-left: 2px dotted var(--character);
    border-radius: 0;
  }
  .hesitates {
    color: var(--soft-pen);
    text-decoration: line-through;
    background: #ece7f3;
  }
  .wrong span {
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-decoration-color: #b3261e;
    text-underline-offset: 4px;
  }
  small {
    color: #b3261e;
  }
  @media (hover: hover) {
    button:hover {
      background: #dcecff;
    }
  }
</style>
