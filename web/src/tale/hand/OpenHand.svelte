<!-- One seat's cards, secret endings and moves. -->
<script lang="ts">
  import type { Action, CardId, Hand } from '../../protocol';
  import { offers, type Game } from '../game';
  import { t } from '../messages';
  import CardSheet from './CardSheet.svelte';
  import Fan from './Fan.svelte';
  import Hint from './Hint.svelte';
  import { hints } from './hints.svelte';
  import { actionLabel } from './labels';
  import Moves from './Moves.svelte';
  import { pick } from './pick.svelte';

  const { game, hand, cover }: { game: Game; hand: Hand; cover?: () => void } = $props();

  const picked = pick(
    () => game,
    () => hand,
  );
  const { teller, together } = $derived(game.view);
  const emptyHand = $derived.by(() => {
    if (!together) return teller === hand.seat ? t.emptyHandTelling : t.emptyHand;
    return together.hands.some(({ cards }) => cards.length > 0) ? t.emptyHandTogether : t.allEmpty;
  });

  function choose(card: CardId): void {
    picked.card = card;
  }

  async function act(action: Action): Promise<void> {
    picked.card = undefined;
    if (await game.act(hand.seat, action)) hints.learnFrom(action);
  }
</script>

<Hint {hand} />
{#if hand.cards.length > 0}
  <Fan {game} {hand} {choose} {act} />
{:else}
  <p class="empty">{hand.endings.length > 0 && !game.disputed ? emptyHand : ''}</p>
{/if}
{#if !game.disputed}
  {#each hand.endings as card, index (card)}
    {const offer = $derived(offers(hand, 'play_ending').find((offer) => offer.card === card))}
    <button class={['ending', { ready: offer }]} onclick={() => choose(card)}>
      <b class={{ unseen: index > 0 && !offer }}>
        {offer ? actionLabel(offer, game) : together ? t.ourEnding : t.yourEnding}
      </b>
      <span dir="auto">{game.label(card)}</span>
    </button>
  {/each}
{/if}
<Moves {game} {hand} {act} {cover} />
{#if picked.card !== undefined}
  <CardSheet {game} {hand} card={picked.card} {act} onclose={() => (picked.card = undefined)} />
{/if}

<style>
  .empty {
    display: grid;
    flex: 1;
    place-items: center;
    padding: 0 1rem;
    color: var(--accent);
    font-size: 1.15rem;
    text-align: center;
  }

  .ending {
    position: relative;
    width: min(100%, 40rem);
    min-height: 2.6rem;
    margin: 0 auto;
    padding: 0.2rem 0.6rem 0.25rem;
    border: 1px solid var(--gilt);
    border-radius: 0.5rem;
    background: var(--vellum);
    color: var(--ink);
    font-size: 0.86rem;
    line-height: 1.1;
  }

  b {
    display: block;
    color: var(--rubric);
    font-size: 0.72em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .ready {
    padding: 0.7rem;
    box-shadow: 0 0 1.4rem #f3c869aa;
    font-size: 1.1rem;
  }
</style>
