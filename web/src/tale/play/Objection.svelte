<script lang="ts">
  import type { CardId, Seat } from '../../protocol';
  import type { Game } from '../game';
  import { t } from '../messages';
  import Question from './Question.svelte';

  const { game, card, from }: { game: Game; card: CardId; from: Seat } = $props();

  const mine = $derived(game.isOnly(game.view.teller) && !game.isChilds);
</script>

<Question
  {game}
  {card}
  title={mine ? t.youInterrupt : t.interrupts(game.name(game.view.teller))}
  clock={game.clock('objection')}
  button={({ type }) =>
    type === 'object' ? { label: t.object } : type === 'give_in' && { label: t.takeBack }}
>
  <p>{mine ? t.goOn : t.wasItSaid(game.name(from), game.label(card))}</p>
</Question>
