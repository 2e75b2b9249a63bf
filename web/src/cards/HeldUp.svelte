<!-- A card as large as the screen, to show to the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { locale } from '../i18n/locale.svelte';
  import type { Face } from '../ui/art';
  import { modal } from '../ui/modal';
  import TaleCard from '../ui/TaleCard.svelte';

  const { card, onclose, children }: { card: Face; onclose: () => void; children: Snippet } = $props();

  function cancel(event: Event): void {
    event.preventDefault();
    onclose();
  }
</script>

<dialog {@attach modal} aria-label={card.label[locale.lang]} oncancel={cancel}>
  <div class="room"><div class="card"><TaleCard {card} /></div></div>
  <div class="row">{@render children()}</div>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    width: 100%;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0.7rem 0.7rem max(0.7rem, env(safe-area-inset-bottom));
    overflow: hidden;
    border: 0;
    background: var(--sky);
    color: inherit;
  }

  .room {
    display: grid;
    flex: 1;
    place-items: center;
    container-type: size;
  }

  .card {
    width: min(100cqw, 100cqh * 252 / 352);
    border-radius: 5.6% / 4%;
    box-shadow: 0 0 2.5rem #f3c86966;
    animation: lift 0.3s cubic-bezier(0.2, 0.8, 0.3, 1);
  }

  .row {
    flex-wrap: wrap;
    gap: 0.4rem;
    width: min(100%, 30rem);
    margin-inline: auto;
  }

  .row > :global(*) {
    flex: 1 1 8rem;
  }

  @keyframes lift {
    from {
      transform: translateY(30%) rotate(-8deg) scale(0.3);
    }
  }
</style>
