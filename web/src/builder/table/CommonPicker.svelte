<script lang="ts">
  import type { CardId } from '../../protocol';
  import Browser from '../../builder-kit/Browser.svelte';
  import Face from '../parts/Face.svelte';
  import { usePlay } from '../play.svelte';

  const { onlook }: { onlook: (card: CardId) => void } = $props();

  const play = usePlay();
</script>

<Browser
  kindOf={(card) => play.card(card).kind}
  cards={play.offers('pick_common').map((offer) => offer.card)}
>
  {#snippet item(card)}
    <button aria-label={play.label(card)} onclick={() => onlook(card)}><Face {card} /></button>
  {/snippet}
</Browser>
