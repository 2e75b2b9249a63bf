<!--
  Where the teller types. Its value is set only when the floor changes hands or another tab writes, so no message can break
  a dead key, autocorrect or dictation; and it is always there, so being cut off moves nobody's focus.
-->
<script lang="ts">
  import { flushSync, onMount, untrack } from 'svelte';
  import { isOver } from '../../table/over';
  import { notices } from '../../ui/notices.svelte';
  import type { Game } from '../game';
  import { t } from './messages';
  import { Pen } from './pen';
  import { turns } from './turns';

  const { game }: { game: Game } = $props();

  const session = $derived(game.session);
  const { teller, phase } = $derived(game.view);
  const mine = $derived(game.holds(teller));
  const turn = $derived(mine ? game.typed?.floor : undefined);
  const writable = $derived(game.typed?.writable);
  const placeholder = $derived.by(() => {
    if (!mine) return writable ? t.writes(game.name(teller)) : t.waits;
    const last = game.transcript.pieces.at(-1)?.text;
    const word = /\p{L}{1,12}$/u.exec(last ?? '')?.[0];
    return last === undefined ? t.begin : word ? t.finishWord(word) : t.goOn;
  });

  let field: HTMLTextAreaElement | undefined;
  let pen: Pen | undefined;
  /** Whether a card of this device's is on its way, which may give it the floor. */
  let expecting = $state(false);

  export function flush(): void {
    pen?.flush();
  }

  /** Phones open their keyboard only during a tap, and only for a field that is not read-only. */
  export function focus(): void {
    flushSync(() => (expecting = true));
    field?.focus({ preventScroll: true });
    caretToEnd();
  }

  /** Words that missed an earlier turn. */
  export function append(words: string): void {
    if (!field || !pen) return;
    const before = field.value || game.transcript.text;
    field.value += /\S$/.test(before) ? ` ${words}` : words;
    pen.write(field.value);
    field.focus({ preventScroll: true });
    caretToEnd();
  }

  /** A caret left in stored text could type nothing. Moving it needlessly might end a composition. */
  function caretToEnd(): void {
    if (!field) return;
    const end = field.value.length;
    if (field.selectionStart === end) return;
    field.setSelectionRange(end, end);
    field.scrollTop = field.scrollHeight;
  }

  $effect(() => {
    const floor = turn;
    untrack(() => {
      const { typed } = game;
      pen?.drop();
      pen = typed && floor !== undefined ? new Pen(game, typed) : undefined;
      if (!field) return;
      field.value = pen?.draft.value ?? '';
      if (pen && document.activeElement?.matches('body, .hand-area li button'))
        field.focus({ preventScroll: true });
    });
  });

  // Keys are not heard during a vote or a pause.
  $effect(() => {
    if (writable) pen?.resend();
  });

  onMount(() => {
    let reconnected = false;
    return session.onMessage((message) => {
      reconnected ||= message.type === 'welcome';
      if (message.type === 'ack' || message.type === 'refused') expecting = false;
      if (message.type === 'typing') pen?.acknowledge();
      if (message.type !== 'state') return;
      const { typed, view } = message.play ?? {};
      if ((view && isOver(view)) || message.play?.number !== pen?.game || typed?.floor !== pen?.floor)
        pen?.drop();
      else if (pen && typed) {
        pen.acknowledge(typed.taken);
        if (reconnected) pen.resend();
      }
      reconnected = false;
    });
  });

  onMount(() =>
    turns.onChangeElsewhere(() => {
      if (field && pen?.takeKept()) field.value = pen.draft.value;
    }),
  );

  function write(event: Event & { currentTarget: HTMLTextAreaElement }): void {
    const { currentTarget } = event;
    const isHistory = event instanceof InputEvent && event.inputType.startsWith('history');
    if (!isHistory || pen?.draft.mayReturnTo(currentTarget.value)) return pen?.write(currentTarget.value);
    currentTarget.value = pen?.draft.value ?? '';
    notices.warn(t.settled);
  }

  function guard(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    if (!pen) event.preventDefault();
    const backwards = event.inputType.endsWith('Backward');
    // eslint-disable-next-line baseline/use-baseline -- Not in Safari 16: `isComposing`. The type of the input says as much.
    const composing = event.isComposing || event.inputType.includes('Composition');
    if (composing || !pen?.draft.forbids(selectionStart, selectionEnd, backwards)) return;
    event.preventDefault();
    notices.warn(t.settled);
    caretToEnd();
  }
</script>

<textarea
  bind:this={field}
  class={['field', { listening: !mine || phase.type === 'ending' }]}
  style:--seat={session.colour(teller)}
  rows="1"
  dir="auto"
  lang={game.state.room.lang}
  autocapitalize="sentences"
  autocomplete="off"
  aria-label={t.field}
  readonly={!(mine || expecting) || phase.type === 'ending'}
  {placeholder}
  onbeforeinput={guard}
  oninput={write}></textarea>

<style>
  textarea {
    display: block;
    flex: 1;
    min-height: 0;
    /* The margin is a border, so that no half of the line above shows as the text scrolls. */
    padding: 0 0.1em;
    border: 0.5em solid transparent;
    box-shadow: 0 0 0 0.14rem var(--seat);
    font-size: max(16px, 1em);
    line-height: 1.4;
    resize: none;
    scrollbar-width: none;
  }

  textarea:placeholder-shown {
    white-space: nowrap;
  }

  .listening {
    background: none;
    box-shadow: none;
    color: var(--soft);
    cursor: default;
  }

  .listening::placeholder {
    color: var(--seat);
  }
</style>
