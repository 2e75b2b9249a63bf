<!-- This device's hands, all together. Nothing is covered: the hand that is needed comes up by itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Hand, Seat } from '../../protocol';
  import Avatar from '../../table/Avatar.svelte';
  import { mayDiscard, type Game } from '../game';
  import { t } from '../messages';

  const { game, open }: { game: Game; open: Snippet<[hand: Hand]> } = $props();

  const needed = $derived(game.view.held_for ?? game.hands.find(mayDiscard)?.seat ?? game.view.teller);
  let chosen: Seat = $derived(needed);
  const hand = $derived(game.hands.find(({ seat }) => seat === chosen) ?? game.hands[0]);
</script>

{#if game.hands.length > 1}
  <div class="row">
    {#each game.hands as { seat } (seat)}
      <button
        class="button"
        style:--seat={game.session.colour(seat)}
        aria-label={t.handOf(game.name(seat))}
        aria-pressed={seat === hand?.seat}
        onclick={() => (chosen = seat)}
      >
        <Avatar session={game.session} {seat} /><bdi class="one-line">{game.name(seat)}</bdi>
      </button>
    {/each}
  </div>
{/if}
{#if hand}{#key hand.seat}{@render open(hand)}{/key}{/if}

<style>
  .row {
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
  }

  .button {
    max-width: 9rem;
    min-height: 2.6rem;
    padding: 0.1em 0.7em 0.1em 0.4em;
    font-size: 0.88rem;
  }

  [aria-pressed='true'] {
    border-color: var(--seat);
    box-shadow: 0 0 0 1px var(--seat);
    color: var(--seat);
  }
</style>
