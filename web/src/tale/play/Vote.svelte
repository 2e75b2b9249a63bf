<!-- A vote, as a question that is answered by yes or no. -->
<script lang="ts">
  import type { Action, VoteView } from '../../protocol';
  import type { Game } from '../game';
  import { t } from '../messages';
  import Disputed from '../typed/Disputed.svelte';
  import Question from './Question.svelte';

  const MOST_NAMES = 3;

  const { game, vote }: { game: Game; vote: VoteView } = $props();

  const { motion, way, overturn, needed, undecided } = $derived(vote);
  const yesOverturns = $derived(motion.type === 'challenge');
  const against = $derived(yesOverturns ? t.yes : t.no);
  const records = $derived(way === 'show_of_hands' && game.state.you.host && game.state.you.seats.length > 0);
  const awaited = $derived(
    undecided.length > MOST_NAMES
      ? t.votesToCome(undecided.length)
      : t.undecided(game.session.names(undecided)),
  );
  const { question, stake, card } = $derived.by(() => {
    const { phase, played, teller, together } = game.view;
    const name = game.name(vote.against);
    if (motion.type === 'ending')
      return { question: t.endingQuestion, stake: t.endingStake(name), card: motion.card };
    if (motion.type === 'interrupt') {
      const from = game.name(phase.type === 'interrupt' ? phase.from : teller);
      return {
        question: t.wasItSaid(from, game.label(motion.card)),
        stake: (together ? t.freeStake : game.isYoung(vote.against) ? t.youngStake : t.interruptStake)(name),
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

  function record(yes: boolean): void {
    void game.direct({ settle: { vote: vote.number, overturn: yes === yesOverturns } });
  }
</script>

<Question {game} {card} title={question} clock={game.clock('vote')} {button}>
  {#if game.dispute}<Disputed {game} dispute={game.dispute} />{/if}
  <p>{stake}</p>
  {#if way === 'one_against_one'}
    <p>{t.oneAgainstOne(game.name(vote.caller), game.name(vote.against))}</p>
  {:else if way === 'show_of_hands'}
    <p class="hands">{t.showOfHands(game.session.names(undecided), needed, against)}</p>
    {#if !records}<p class="soft">{t.hostRecords}</p>{/if}
  {:else}
    <p class="soft">{t.voteBy(game.name(vote.caller))}&nbsp;· {t.tally(against, overturn, needed)}</p>
    <p class="soft">{awaited}</p>
  {/if}
  {#snippet foot()}
    {#if records && !game.view.paused && !game.view.waiting}
      <div class="row even" role="group" aria-label={t.tableSays}>
        <b aria-hidden="true">{t.tableSays}</b>
        <button class="button primary" onclick={() => record(true)}>{t.yes}</button>
        <button class="button alarm" onclick={() => record(false)}>{t.no}</button>
      </div>
    {/if}
  {/snippet}
</Question>

<style>
  .hands,
  b {
    color: var(--accent);
  }

  .soft {
    display: var(--vote-count, block);
  }
</style>
