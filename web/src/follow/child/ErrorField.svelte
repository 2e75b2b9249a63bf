<!-- The target of a word that is marked as an error. It is saved as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from './messages';

  interface Props {
    piece: string;
    target: string;
    lang: string | undefined;
    /** With nothing, the word is no error after all. */
    onchange: (target?: string) => void;
    onclose: () => void;
  }
  const { piece, target, lang, onchange, onclose }: Props = $props();

  /** The server tidies what it stores, which must not rewrite the field under the typist. */
  let typed = $state(untrack(() => target));
  const word = $derived(/[\p{L}\p{N}][\p{L}\p{N}'’-]*/u.exec(piece)?.[0] ?? piece);
  const id = $props.id();

  function closeOnEnter(event: KeyboardEvent): void {
    if (!['Enter', 'Escape'].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    onclose();
  }

  function unmark(): void {
    onchange();
    onclose();
  }
</script>

<div class="error">
  <label for={id}>{t.targetOf(word)}</label>
  <div class="row">
    <input
      {id}
      {lang}
      type="text"
      maxlength="60"
      autocapitalize="off"
      autocomplete="off"
      {@attach (field) => field.focus()}
      bind:value={() => typed, (text) => onchange((typed = text))}
      onkeydown={closeOnEnter}
    />
    <button class="pill" onclick={onclose}>{t.done}</button>
    <button class="pill" onclick={unmark}>{t.noError}</button>
  </div>
</div>

<style>
  .error {
    flex: 1 1 100%;
    min-width: 0;
    padding-block: 4px;
  }
  label {
    display: block;
    margin-bottom: 4px;
    font-weight: 700;
  }
  .row input {
    flex: 1 1 9rem;
    width: auto;
    min-width: 0;
  }
</style>
