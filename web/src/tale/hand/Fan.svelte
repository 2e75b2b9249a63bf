<!-- The story cards of a hand at a table, with the moves that it is offered. -->
<script lang="ts">
  import type { Action, CardId, Hand } from '../../protocol';
  import CardFan from '../../ui/CardFan.svelte';
  import { Slide } from '../../ui/slide.svelte';
  import { familyAnswers, slideOffer, type Game } from '../game';
  import { t } from '../messages';

  interface Props {
    game: Game;
    hand: Hand;
    choose: (card: CardId) => void;
    act: (action: Action) => void;
  }

  const { game, hand, choose, act }: Props = $props();

  const slide = new Slide<Action>({
    turn: () => game.view.turn,
    offer: (card) => slideOffer(hand, card),
    play: (action) => act(action),
    // The closer look says why the card cannot be played.
    tap: (card) => choose(card),
  });
</script>

<CardFan
  label={t.hand}
  cards={hand.cards}
  face={(card) => game.card(card)}
  glowing={familyAnswers(hand)}
  {slide}
  verb={({ type }) => (type === 'interrupt' ? t.interrupt : t.play)}
/>
