<!-- Something before the table: its card, its words, its clock, and each of this device's seats' answers. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action, CardId, ClockView, Hand } from '../../protocol';
  import TaleCard from '../../ui/TaleCard.svelte';
  import type { Game } from '../game';
  import AnswerSign from '../young/AnswerSign.svelte';
  import Countdown from './Countdown.svelte';

  interface Props {
    game: Game;
    title: string;
    card: CardId | undefined;
    clock: ClockView | undefined;
    /** The button for an offer, if the offer answers this question. */
    button: (offer: Action) => { label: string; tone?: 'primary' | 'alarm' } | false;
    children?: Snippet;
    /** Answers that are no seat's. */
    foot?: Snippet;
  }

  const { game, title, card, clock, button, children, foot }: Props = $props();
  const id = $props.id();

  function answers(hand: Hand): { offer: Action; label: string; tone?: string }[] {
    const all = hand.offers.flatMap((offer) => {
      const found = button(offer);
      return found ? [{ offer, ...found }] : [];
    });
    // Agreement is always on the left, whatever the question.
    return all.sort((a, b) => Number(b.tone === 'primary') - Number(a.tone === 'primary'));
  }
</script>

<section class="panel stack" aria-labelledby={id}>
  <div class="row">
    {#if card !== undefined}
      <div class={['card', { ending: game.card(card).kind === 'ending' }]}>
        <TaleCard card={game.card(card)} />
      </div>
    {/if}
    <div class="stack words">
      <h2 {id}>{title}</h2>
      {@render children?.()}
      <Countdown {game} {clock} />
    </div>
  </div>
  {@render foot?.()}
  {#each game.hands.filter((hand) => answers(hand).length > 0) as hand (hand.seat)}
    <div
      class={['row even', { pinned: game.hands.length === 1 }]}
      role="group"
      aria-label={game.name(hand.seat)}
    >
      {#if game.hands.length > 1}<b style:color={game.session.colour(hand.seat)}>
          {game.name(hand.seat)}
        </b>{/if}
      {#each answers(hand) as { offer, label, tone } (label)}
        <button class={['button', tone]} onclick={() => game.act(hand.seat, offer)}>
          {#if game.isYoung(hand.seat)}<AnswerSign {offer} />{/if}{label}
        </button>
      {/each}
    </div>
  {/each}
</section>

<style>
  section {
    gap: 0.45em;
    width: min(100% - 0.8rem, 34em);
    margin: 0.3rem auto;
    padding: 0.6em;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    animation: appear 0.2s ease-out;
  }

  .row {
    gap: 0.7em;
  }

  .card {
    flex: none;
    width: var(--question-card, 5em);
  }

  .ending {
    width: calc(var(--question-card, 6.4em) * 1.3);
  }

  .words {
    flex: 1;
    gap: 0.3em;
    min-width: 0;
    line-height: 1.15;
  }

  h2 {
    font-size: 1.2em;
  }

  /* The answers stay in sight when a long question scrolls. */
  .pinned {
    position: sticky;
    bottom: 0;
    background: var(--panel);
  }

  .even b {
    flex: 0 0 30%;
    font-size: 0.9em;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }

  .button {
    padding-inline: 0.4em;
  }

  @keyframes appear {
    from {
      transform: scale(0.92);
    }
  }
</style>
