<!-- A vote, as a question that is answered by yes or no. -->
<script lang="ts">
  import type { Action, VoteView } from '../../protocol';
  import type { Game } from '../game';
  import { t } from '../messages';
  import Disputed from '../typed/Disputed.svelte';
  import Question from './Question.svelte';

  const MOST_NAMES = 3;

  const { game, vote }: { game: Game; vote: VoteView } = $props();

  const { motion, overturn, needed, undecided } = $derived(vote);
  const yesOverturns = $derived(motion.type === 'challenge');
  const awaited = $derived(
    undecided.length > MOST_NAMES
      ? t.votesToCome(undecided.length)
      : t.undecided(game.session.names(undecided)),
  );
  const { question, stake, card } = $derived.by(() => {
    const { phase, played, teller } = game.view;
    const name = game.name(vote.against);
    if (motion.type === 'ending')
      return { question: t.endingQuestion, stake: t.endingStake(name), card: motion.card };
    if (motion.type === 'interrupt') {
      const from = game.name(phase.type === 'interrupt' ? phase.from : teller);
      return {
        question: t.wasItSaid(from, game.label(motion.card)),
        stake: t.interruptStake(name),
        card: motion.card,
      };
    }
    const card = motion.reason === 'last_card' ? played.at(-1)?.card : undefined;
    return {
      question: t.challengeQuestion(name),
      stake: t.challengeStake(t.reasons[motion.reason], name),
      card,
    };
  });

  function button(offer: Action): { label: string; tone?: 'primary' | 'alarm' } | false {
    if (offer.type === 'vote') {
      return offer.overturn === yesOverturns
        ? { label: t.yes, tone: 'primary' }
        : { label: t.no, tone: 'alarm' };
    }
    return offer.type === 'give_in'
      ? { label: t.giveIn }
      : offer.type === 'withdraw' && { label: t.withdraw };
  }
</script>

<Question {game} {card} title={question} clock={game.clock('vote')} {button}>
  {#if game.dispute}<Disputed {game} dispute={game.dispute} />{/if}
  <p>{stake}</p>
  <p class="soft">
    {t.voteBy(game.name(vote.caller))}&nbsp;· {t.tally(yesOverturns ? t.yes : t.no, overturn, needed)}
  </p>
  <p class="soft">{awaited}</p>
</Question>

<style>
  .soft {
    display: var(--vote-count, block);
  }
</style>
