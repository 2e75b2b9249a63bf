<!-- Over the whole screen, so that a book's reader stays at the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { modal } from '../ui/modal';
  import NoticeBoard from '../ui/NoticeBoard.svelte';
  import { t } from './messages';

  const { onclose, children }: { onclose: () => void; children: Snippet } = $props();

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
    {@render children()}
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
</style>
