<!-- The book over the whole screen, so that its reader stays at the table. -->
<script lang="ts">
  import '../shelf/shelf.css';
  import { untrack } from 'svelte';
  import { common } from '../i18n/messages';
  import { Opened } from '../shelf/opened.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { modal } from '../ui/modal';
  import NoticeBoard from '../ui/NoticeBoard.svelte';
  import { notices } from '../ui/notices.svelte';
  import { t } from './messages';
  import Reader from './Reader.svelte';

  interface Props {
    id: string;
    tableMovedOn: boolean;
    /** How many times the table has written in its stories since it was opened. */
    writings: number;
    onclose: () => void;
  }

  const { id, tableMovedOn, writings, onclose }: Props = $props();

  const opened = untrack(() => new Opened({ id }));

  // The header says it too, but may be scrolled out of sight.
  $effect(() => {
    if (tableMovedOn) untrack(() => notices.warn(t.tableMovedOn));
  });

  /** It moves to the body, out of reach of the game's own styles. */
  function overEverything(dialog: HTMLDialogElement): () => void {
    document.body.append(dialog);
    const close = modal(dialog);
    return () => {
      close();
      dialog.remove();
    };
  }
</script>

<div hidden>
  <dialog
    {@attach overEverything}
    aria-label={t.book}
    oncancel={(event) => event.target === event.currentTarget && onclose()}
  >
    <div class="stack">
      <header class="row">
        <p class="soft">
          {t.kept}
          {#if tableMovedOn}<b>{t.tableMovedOn}</b>{/if}
        </p>
        <button class="button" onclick={onclose}><Glyph name="close" />{common.close}</button>
      </header>
      {#if opened.work?.kind === 'story'}
        <Reader {opened} book={opened.work} {writings} deleted={onclose} />
      {:else}
        <Outcome task={{ trouble: opened.trouble, busy: true }} />
      {/if}
    </div>
    <NoticeBoard />
  </dialog>
</div>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--sky) no-repeat var(--ground);
    color: var(--text);
    color-scheme: dark;
    overscroll-behavior: contain;
  }

  .stack {
    gap: 1rem;
    max-width: 50rem;
    margin: auto;
    padding: 0.7rem 1rem 3rem;
  }

  header {
    justify-content: space-between;
  }

  header .button {
    flex: none;
  }
</style>
