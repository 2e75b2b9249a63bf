<!-- A young teller's hand: large pictures, and buttons that need no reading. -->
<script lang="ts">
  import type { Action, CardId, Hand } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import TaleCard from '../../ui/TaleCard.svelte';
  import { offers, type Game } from '../game';
  import Fan from '../hand/Fan.svelte';
  import HandsSheet from '../hand/HandsSheet.svelte';
  import { pick } from '../hand/pick.svelte';
  import { t as tale } from '../messages';
  import Listen from './Listen.svelte';
  import { t } from './messages';
  import { youngPrompt } from './prompt';
  import SignButton from './SignButton.svelte';
  import { announce, promptSpeech } from './speech';
  import { spoken } from './spoken';
  import YoungCard from './YoungCard.svelte';

  const { game, hand, cover }: { game: Game; hand: Hand; cover?: () => void } = $props();

  const picked = pick(
    () => game,
    () => hand,
  );
  const prompt = $derived(youngPrompt(game, hand));
  const [pass] = $derived(offers(hand, 'pass'));
  const [keep] = $derived(offers(hand, 'keep_cards'));
  const [giveUp] = $derived(offers(hand, 'give_up'));
  const mayHandOn = $derived(offers(hand, 'hand_on').length > 0);
  /** With no card left, a pass could only be a slip that spoils the ending. */
  const mayPass = $derived(game.view.teller === hand.seat && !game.disputed && hand.cards.length > 0);
  let asking: 'pass' | 'handOn' | undefined = $state();

  // A question whose move is no longer on offer must not come back by itself later.
  $effect(() => {
    if (asking === 'pass' ? !pass : !mayHandOn) asking = undefined;
  });

  $effect(() => asking && announce(asking === 'pass' ? spoken.pass : spoken.chooseNext));

  function choose(card: CardId): void {
    picked.card = card;
  }

  function act(action: Action): void {
    picked.card = asking = undefined;
    void game.act(hand.seat, action);
  }
</script>

{#snippet ending(large: boolean)}
  {#each game.disputed ? [] : hand.endings as card (card)}
    <button
      class={['ending', { large, ready: offers(hand, 'play_ending').length > 0 }]}
      onclick={() => choose(card)}
    >
      <span class="unseen">{t.ending}</span>
      <TaleCard card={game.card(card)} />
    </button>
  {/each}
{/snippet}

<div class="row prompt">
  {#if prompt}
    <Listen speech={promptSpeech(game, hand, prompt)} />
    <p>{t.prompts[prompt]}</p>
  {/if}
</div>
{#if hand.cards.length > 0}
  <Fan {game} {hand} {choose} {act} />
{:else}
  <div class="alone">{@render ending(true)}</div>
{/if}
<div class="row">
  {#if hand.cards.length > 0}{@render ending(false)}{/if}
  {#if keep}<SignButton sign="check" tone="green" label={tale.keep} onclick={() => act(keep)} />{/if}
  {#if giveUp}<SignButton sign="close" label={tale.giveUp} onclick={() => act(giveUp)} />{/if}
  {#if mayHandOn}
    <SignButton sign="people" label={tale.handOn} onclick={() => (asking = 'handOn')} />
  {:else if mayPass && !keep}
    <SignButton sign="onward" label={tale.pass} disabled={!pass} onclick={() => (asking = 'pass')} />
  {/if}
  {#if cover}<SignButton sign="covered" label="{game.name(hand.seat)} · {tale.cover}" onclick={cover} />{/if}
</div>

{#if picked.card !== undefined}
  <YoungCard {game} {hand} card={picked.card} {act} onclose={() => (picked.card = undefined)} />
{:else if asking === 'handOn'}
  <HandsSheet {game} {hand} {act} onclose={() => (asking = undefined)} />
{:else if asking === 'pass' && pass}
  <Dialog title={tale.pass} onclose={() => (asking = undefined)}>
    <p>{t.prompts.pass}</p>
    <div class="row">
      <SignButton sign="onward" tone="green" label={tale.passConfirm} onclick={() => act(pass)} />
    </div>
  </Dialog>
{/if}

<style>
  .prompt {
    flex-wrap: nowrap;
    min-height: 44px;
    color: var(--accent);
    font-size: 0.95rem;
    line-height: 1.1;
  }

  .row {
    gap: 0.4rem;
    justify-content: center;
  }

  .ending {
    flex: none;
    width: clamp(2.9rem, 9dvh, 6rem);
    padding: 0;
    border: 0;
    border-radius: 0.5rem;
    background: none;
  }

  .alone {
    display: grid;
    flex: 1;
    place-items: center;
  }

  .large {
    width: min(14rem, 22dvh);
  }

  .ready {
    box-shadow: 0 0 1.8rem #f3c869;
  }
</style>
