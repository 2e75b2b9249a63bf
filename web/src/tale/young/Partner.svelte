<!-- A partner's look at the hands of the young tellers whom they help. -->
<script lang="ts">
  import type { Seat } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import TaleCard from '../../ui/TaleCard.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  const { game, partner }: { game: Game; partner: Seat } = $props();

  const hands = $derived(game.partneredBy(partner));
  let chosen: Seat | undefined = $state();
  const hand = $derived(hands.find(({ seat }) => seat === chosen));
</script>

{#each hands as { seat } (seat)}
  <button class="button" aria-label={t.helpWith(game.name(seat))} onclick={() => (chosen = seat)}>
    <Glyph name="eye" /><bdi class="one-line" style:color={game.session.colour(seat)}>{game.name(seat)}</bdi>
  </button>
{/each}
{#if hand}
  <Dialog title={t.handOf(game.name(hand.seat))} onclose={() => (chosen = undefined)}>
    <ul class="bare">
      {#each [...hand.cards, ...hand.endings] as card (card)}
        <li><TaleCard card={game.card(card)} /></li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  .button {
    flex: 0 1 auto;
    max-width: 8rem;
    min-height: 2.6rem;
    padding-inline: 0.5em;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
  }
</style>
