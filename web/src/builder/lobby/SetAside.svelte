<script lang="ts">
  import { toggled } from '../../lists';
  import type { BuilderSetupError, CardId } from '../../protocol';
  import { t } from '../messages';
  import Browser from '../../builder-kit/Browser.svelte';
  import Face from '../parts/Face.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import { usePlay } from '../play.svelte';

  const { obstacle }: { obstacle: BuilderSetupError | null } = $props();

  const play = usePlay();
  const aside = $derived(play.settings.set_aside);
  const toggle = (card: CardId): void => void play.set({ set_aside: toggled(aside, card) });
</script>

<div class="row top">
  <p>{t.setAsideHint}</p>
  <button class="pill" disabled={!aside.length} onclick={() => play.set({ set_aside: [] })}>
    {t.putAllBack}
  </button>
</div>
<Browser kindOf={(card) => play.card(card).kind} cards={[...play.cards.keys()]}>
  {#snippet item(card)}
    <button aria-label={play.label(card)} aria-pressed={aside.includes(card)} onclick={() => toggle(card)}>
      <span class="face"><Face {card} /></span>
      {#if aside.includes(card)}<span class="cross"><Mark name="no" size="100%" /></span>{/if}
    </button>
  {/snippet}
</Browser>
{#if obstacle}<p class="alert" role="alert">{t.obstacle(obstacle)}</p>{/if}

<style>
  .top {
    justify-content: space-between;
  }
  [aria-pressed='true'] .face {
    display: block;
    opacity: 0.35;
    filter: grayscale(1);
  }
  .cross {
    position: absolute;
    inset: 25%;
  }
  .alert {
    position: sticky;
    bottom: 10px;
  }
</style>
