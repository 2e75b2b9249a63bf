<!-- A page laid over the table. It is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../i18n/messages';
  import { modal } from '../ui/modal';
  import NoticeBoard from '../ui/NoticeBoard.svelte';
  import Mark from './Mark.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, wide = false, onclose, children }: Props = $props();

  const id = $props.id();
  /** Lifting the finger whose long press opened the sheet does not close it. */
  let pressedOutside = false;
</script>

<dialog
  class={{ wide }}
  {@attach modal}
  aria-labelledby={id}
  oncancel={(event) => event.target === event.currentTarget && (event.preventDefault(), onclose())}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
>
  <div class="stack">
    <header>
      <h2 {id} tabindex="-1">{title}</h2>
      <button class="pill round" aria-label={common.close} onclick={onclose}><Mark name="no" /></button>
    </header>
    {@render children()}
  </div>
  <NoticeBoard />
</dialog>

<style>
  dialog {
    width: min(100vw - 16px, max(640px, 46vw));
    max-width: none;
    max-height: calc(100dvh - 16px);
    margin: auto;
    padding: 0;
    border: 0;
    border-radius: 28px;
    color: inherit;
    background: var(--page);
    box-shadow: 0 20px 60px #2a254066;
    overscroll-behavior: contain;
    animation: fabrique-pop 0.25s ease-out;
  }
  dialog::backdrop {
    background: #2a254099;
  }
  .wide {
    width: min(100vw - 16px, max(1000px, 70vw));
  }
  div {
    padding: 0 clamp(12px, 2vw, 22px) 22px;
  }
  header {
    display: flex;
    position: sticky;
    top: 0;
    z-index: 3;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    padding: 12px 0 8px;
    background: var(--page);
  }
  h2 {
    font-size: clamp(1.25rem, 2.4vw, 2rem);
    overflow-wrap: anywhere;
  }
</style>
