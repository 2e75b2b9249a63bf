<script lang="ts">
  import type { CardId } from '../../protocol';
  import Browser from '../../builder-kit/Browser.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { t } from '../messages';
  import Face from '../parts/Face.svelte';
  import { usePlay } from '../play.svelte';

  const { onlook }: { onlook: (card: CardId) => void } = $props();

  const play = usePlay();
</script>

{#if play.leads || play.offers('pick_common').length}
  <Browser
    kindOf={(card) => play.card(card).kind}
    cards={play.offers('pick_common').map((offer) => offer.card)}
  >
    {#snippet item(card)}
      <button aria-label={play.label(card)} onclick={() => onlook(card)}><Face {card} /></button>
    {/snippet}
  </Browser>
{:else}
  <p class="leaf"><Picture name="handshake" size={110} />{t.commonElsewhere}</p>
{/if}

<style>
  p {
    display: grid;
    gap: 12px;
    justify-items: center;
    width: min(100% - 24px, 520px);
    margin: 4vh auto;
    font-size: 1.4rem;
    font-weight: 700;
    text-align: center;
  }
</style>
