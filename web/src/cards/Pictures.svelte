<!-- Every card that this phone may come to show, unseen: its picture is then here when the network is not. -->
<script lang="ts">
  import type { Faces } from './api';
  import { cardsIn } from './code';
  import Back from './Back.svelte';
  import type { Piles } from './hand';
  import TaleCard from '../ui/TaleCard.svelte';

  const { piles, faces }: { piles: Piles; faces: Faces } = $props();
</script>

<div hidden data-testid="ahead">
  <Back kind="character" />
  <Back kind="ending" />
  {#each [...cardsIn(piles), ...piles.out] as card (card)}
    {#if faces[card]}<TaleCard card={faces[card]} />{/if}
  {/each}
</div>
