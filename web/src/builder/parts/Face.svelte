<!-- One of this table's cards. -->
<script lang="ts">
  import type { CardId } from '../../protocol';
  import { usePlay } from '../play.svelte';
  import Card from '../../builder-kit/Card.svelte';

  const { card, tile = false }: { card: CardId; tile?: boolean } = $props();

  const play = usePlay();
</script>

<Card card={play.card(card)} {tile} />
