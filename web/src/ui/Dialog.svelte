<!-- A modal sheet. It is open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../i18n/messages';
  import Glyph from './Glyph.svelte';
  import { modal } from './modal';
  import NoticeBoard from './NoticeBoard.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
  }

  const { title, onclose, wide = false, children }: Props = $props();
  const id = $props.id();

  function closeFromBackdrop(event: MouseEvent): void {
    if (event.target === event.currentTarget) onclose();
  }

  function cancel(event: Event): void {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onclose();
  }
</script>

<dialog {@attach modal} class={{ wide }} aria-labelledby={id} oncancel={cancel} onclick={closeFromBackdrop}>
  <div class="stack">
    <header class="row">
      <h2 {id}>{title}</h2>
      <button class="button quiet" aria-label={common.close} onclick={onclose}><Glyph name="close" /></button>
    </header>
    {@render children()}
  </div>
  <!-- The page's own are inert and hidden behind a modal dialog. -->
  <NoticeBoard />
</dialog>

<style>
  dialog {
    width: min(28rem, 100%);
    max-width: 100%;
    max-height: 94dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.4);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: inherit;
    overscroll-behavior: contain;
    animation: rise 0.18s ease-out;
  }

  .wide {
    width: min(48rem, 100%);
  }

  dialog::backdrop {
    background: #0b0716b8;
  }

  .stack {
    padding: 0.4rem 1rem max(1rem, env(safe-area-inset-bottom));
  }

  header {
    justify-content: space-between;
    margin-right: -0.5rem;
  }

  h2 {
    min-width: 0;
    font-size: 1.3rem;
  }

  @media (max-width: 30rem) {
    dialog {
      margin-bottom: 0;
      border-bottom-right-radius: 0;
      border-bottom-left-radius: 0;
    }
  }

  @keyframes rise {
    from {
      transform: translateY(2rem);
    }
  }
</style>
