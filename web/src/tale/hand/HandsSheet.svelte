<!-- Everyone's cards, all together, and the way to hand the tale to one of them. -->
<script lang="ts">
  import type { Action, Hand } from '../../protocol';
  import Avatar from '../../table/Avatar.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import { offers, type Game } from '../game';
  import { t } from '../messages';
  import OpenHands from '../play/OpenHands.svelte';

  interface Props {
    game: Game;
    hand: Hand;
    act: (action: Action) => void;
    onclose: () => void;
  }

  const { game, hand, act, onclose }: Props = $props();

  const handings = $derived(offers(hand, 'hand_on'));
</script>

<Dialog title={handings.length > 0 ? t.handOn : t.openHands} {onclose} wide>
  <OpenHands {game} except={hand.seat}>
    {#snippet beside(seat)}
      {const offer = $derived(handings.find(({ to }) => to === seat))}
      {#if offer}
        <button class="button" aria-label={t.handTo(game.name(seat))} onclick={() => act(offer)}>
          <Glyph name="onward" /><Avatar session={game.session} {seat} />
        </button>
      {/if}
    {/snippet}
  </OpenHands>
</Dialog>
