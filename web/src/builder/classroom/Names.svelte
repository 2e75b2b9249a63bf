<!-- First names, typed or pasted, for a class that is not followed. -->
<script module lang="ts">
  import { DraftStore } from '../../drafts/store.svelte';

  const drafts = new DraftStore<{ typed: string; about?: string[] }>('class.names.');
</script>

<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import { t } from '../messages';

  const { id, onadd }: { id: string; onadd: (typed: string) => Promise<boolean> } = $props();

  const hint = $props.id();
  const read = (): string => drafts.get(id)?.typed ?? '';
  const write = (typed: string): void => drafts.set(id, typed ? { typed } : undefined);
  let adding: Promise<boolean> | undefined;

  /** Adds what was typed. False if that was refused. */
  export function finish(): Promise<boolean> {
    const typed = read();
    if (!typed.trim()) return Promise.resolve(true);
    return (adding ??= onadd(typed).then((added) => {
      if (added && read().startsWith(typed)) write(read().slice(typed.length));
      adding = undefined;
      return added;
    }));
  }

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void finish();
  }
</script>

<div>
  <div class="row">
    <textarea
      bind:value={read, write}
      rows="1"
      aria-label={t.pupilNames}
      aria-describedby={hint}
      placeholder={t.pupilNames}
      autocomplete="off"
      autocapitalize="words"
      onkeydown={addOnEnter}></textarea>
    <button class="pill round green" aria-label={t.add} onclick={finish}><Mark name="add" /></button>
  </div>
  <p class="hint" id={hint}>{t.pupilNamesHint}</p>
</div>

<style>
  textarea {
    flex: 1;
    width: 0;
    padding-top: 13px;
  }
  p {
    margin-top: 6px;
  }
</style>
