<!-- The moves that take no card: passing, challenging, keeping one's cards. -->
<script lang="ts">
  import type { Action, Hand } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import { offers, type Game } from '../game';
  import { t } from '../messages';
  import Countdown from '../play/Countdown.svelte';
  import Partner from '../young/Partner.svelte';
  import HandsSheet from './HandsSheet.svelte';

  interface Props {
    game: Game;
    hand: Hand;
    act: (action: Action) => void;
    cover?: () => void;
  }

  const { game, hand, act, cover }: Props = $props();

  const [pass] = $derived(offers(hand, 'pass'));
  const [keep] = $derived(offers(hand, 'keep_cards'));
  const challenges = $derived(offers(hand, 'challenge'));
  const trades = $derived(offers(hand, 'trade_ending'));
  const [giveUp] = $derived(offers(hand, 'give_up'));
  const mayHandOn = $derived(offers(hand, 'hand_on').length > 0);
  let asking: 'pass' | 'challenge' | 'hands' | undefined = $state();

  // A question whose move is no longer on offer must not come back by itself later.
  $effect(() => {
    const stands = { pass: !!pass, challenge: challenges.length > 0, hands: !game.disputed };
    if (asking && !stands[asking]) asking = undefined;
  });

  function answer(action: Action): void {
    asking = undefined;
    act(action);
  }
</script>

{#if keep}
  <div class="row moves">
    <div class="discard">
      <p>{t.mayDiscard}</p>
      <Countdown {game} clock={game.clock('discard', hand.seat)} />
    </div>
    <button class="button" onclick={() => act(keep)}>{t.keep}</button>
  </div>
{/if}
{#if cover || (!keep && !game.disputed)}
  <div class="row moves">
    {#if !keep && !game.disputed}
      {#if giveUp}
        <button class="button" onclick={() => act(giveUp)}>{t.giveUp}</button>
      {:else if game.view.teller === hand.seat}
        {#if hand.cards.length > 0 || !game.view.together}<button
            class="button"
            disabled={!pass}
            onclick={() => (asking = 'pass')}
          >
            {t.pass}
          </button>{/if}
      {:else}
        <button class="button" disabled={challenges.length === 0} onclick={() => (asking = 'challenge')}>
          {t.challenge}
        </button>
      {/if}
      {#if game.view.together}
        <button class="button" onclick={() => (asking = 'hands')}>{mayHandOn ? t.handOn : t.seeHands}</button>
      {:else}
        <Partner {game} partner={hand.seat} />
      {/if}
    {/if}
    {#if cover}
      <button class="button cover" style:--seat={game.session.colour(hand.seat)} onclick={cover}>
        <bdi class="one-line">{game.name(hand.seat)}</bdi> · {t.cover}
      </button>
    {/if}
  </div>
{/if}

{#if asking === 'pass' && pass}
  <Dialog title={t.pass} onclose={() => (asking = undefined)}>
    <p>{t.passHow}</p>
    <button class="button primary" onclick={() => answer(pass)}>{t.passConfirm}</button>
    {#each trades as trade (trade.card)}
      <button class="button" onclick={() => answer(trade)}>
        <span>{t.tradeEnding}<small>{game.label(trade.card)}</small></span>
      </button>
    {/each}
    {#if trades.length > 0}<p class="soft">{t.tradeHow}</p>{/if}
  </Dialog>
{:else if asking === 'hands'}
  <HandsSheet {game} {hand} act={answer} onclose={() => (asking = undefined)} />
{:else if asking === 'challenge' && challenges.length > 0}
  <Dialog title={t.challenge} onclose={() => (asking = undefined)}>
    <p>{t.challengeHow(game.name(game.view.teller))}</p>
    {#each challenges as challenge (challenge.reason)}
      <button class="button" onclick={() => answer(challenge)}>{t.reasons[challenge.reason]}</button>
    {/each}
  </Dialog>
{/if}

<style>
  .moves {
    justify-content: center;
    width: min(100%, 40rem);
    margin: 0 auto;
  }

  .moves .button {
    flex: 0 1 14rem;
    min-height: 2.6rem;
    padding-inline: 0.5em;
  }

  .discard {
    flex: 1;
    color: var(--accent);
    font-size: 0.86rem;
    line-height: 1.1;
  }

  .moves .discard + .button {
    flex: none;
  }

  .cover {
    border-color: var(--seat);
    color: var(--seat);
  }

  bdi {
    max-width: 5em;
  }

  small {
    display: block;
    font-weight: 400;
  }
</style>
