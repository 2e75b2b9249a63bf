<!-- One seat's cards beside the page. A slide plays a card, and so do two taps, with no dialog to close the keyboard. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { common } from '../../i18n/messages';
  import type { Action, CardId, Hand } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import { offers, offersFor, type Game } from '../game';
  import { actionLabel, whyNot } from '../hand/labels';
  import Moves from '../hand/Moves.svelte';
  import { pick } from '../hand/pick.svelte';
  import { t as tale } from '../messages';
  import Chips from './Chips.svelte';
  import { t } from './messages';

  interface Props {
    game: Game;
    hand: Hand;
    cover?: () => void;
    /** Called just before a move is sent. */
    acting: (action: Action) => void;
  }

  const { game, hand, cover, acting }: Props = $props();

  const picked = pick(
    () => game,
    () => hand,
  );
  const chosen = $derived(picked.card);
  const actions = $derived(chosen === undefined ? [] : offersFor(hand, chosen));
  const isEnding = $derived(chosen !== undefined && hand.endings.includes(chosen));
  const endingTitle = $derived(
    game.view.together ? tale.ourEnding : hand.endings.length > 1 ? common.kinds.ending : tale.yourEnding,
  );

  let choice: HTMLElement | undefined = $state();
  /** The card's own button, when a key picked it. */
  let origin: HTMLElement | undefined;

  /** From the keyboard, the focus goes straight to the move: a race to interrupt leaves no time to tab there. */
  async function choose(card: CardId, event?: MouseEvent): Promise<void> {
    picked.card = card === chosen ? undefined : card;
    origin =
      event?.detail === 0 && event.currentTarget instanceof HTMLElement ? event.currentTarget : undefined;
    await tick();
    if (origin) choice?.querySelector<HTMLElement>('.primary, .quiet')?.focus();
  }

  async function putBack(): Promise<void> {
    if (chosen === undefined) return;
    picked.card = undefined;
    await tick();
    origin?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') void putBack();
    // A key held down would pick a card and play it too.
    if (event.key === 'Enter' && event.repeat && origin && chosen !== undefined) event.preventDefault();
  }

  function act(action: Action): void {
    picked.card = undefined;
    acting(action);
    void game.act(hand.seat, action);
  }

  /** A tap here must not take the focus, and with it the keyboard, from the field. */
  function keepFocus(area: HTMLElement): () => void {
    const press = (event: MouseEvent): void => {
      if (document.activeElement instanceof HTMLTextAreaElement) event.preventDefault();
    };
    area.addEventListener('mousedown', press);
    return () => area.removeEventListener('mousedown', press);
  }
</script>

<svelte:window {onkeydown} />

<div class="hand" {@attach keepFocus}>
  <div class="cards"><Chips {game} {hand} {chosen} {choose} {act} /></div>
  {#if chosen !== undefined}
    <div bind:this={choice} class="picked" role="group" aria-label={game.label(chosen)}>
      {#if isEnding}<p class="words" dir="auto">{game.label(chosen)}</p>{/if}
      {#each actions as action, index (actionLabel(action, game))}
        <button
          class={['button', { primary: index === 0 && action.type !== 'trade_ending' }]}
          onclick={() => act(action)}
        >
          {actionLabel(action, game)}
        </button>
      {:else}
        <p class="soft">{whyNot(game, hand, chosen)}</p>
      {/each}
      <button class="button quiet" aria-label={t.putBack} onclick={putBack}>
        <Glyph name="close" />
      </button>
    </div>
  {/if}
  <div class={['rest', { covered: chosen !== undefined }]}>
    {#each hand.endings as card (card)}
      {const ready = $derived(offers(hand, 'play_ending').find((offer) => offer.card === card))}
      <button class={['ending', { ready }]} onclick={(event) => choose(card, event)}>
        <b>{ready ? actionLabel(ready, game) : endingTitle}</b>
        <span dir="auto">{game.label(card)}</span>
      </button>
    {/each}
    <Moves {game} {hand} {act} {cover} />
  </div>
</div>

<style>
  .hand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  .rest,
  .picked {
    display: flex;
    grid-area: 2 / 1;
    flex-wrap: wrap;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
  }

  .covered {
    visibility: hidden;
  }

  .picked p,
  .picked .button:not(.quiet) {
    flex: 1 1 7rem;
    max-width: 24rem;
    padding: 0.2em 0.4em;
    line-height: 1.05;
    text-align: center;
  }

  .picked .words {
    flex-basis: 100%;
    max-width: none;
    font-size: 0.9rem;
  }

  .hand :global(:is(.picked, .moves) .button) {
    min-height: 2.4rem;
    font-size: 0.92rem;
  }

  .rest > :global(.moves) {
    width: auto;
    margin: 0;
  }

  .rest > :global(.moves .button) {
    flex: none;
    max-width: min(11rem, 30cqw);
    padding-inline: 0.8em;
  }

  .ending {
    flex: 1 1 10rem;
    min-width: 0;
    max-width: 34rem;
    min-height: 2.4rem;
    padding: 0.15rem 0.5rem;
    border-radius: 0.5rem;
    background: var(--vellum);
    color: var(--ink);
    font-size: 0.84rem;
    line-height: 1.05;
  }

  b {
    display: block;
    color: var(--rubric);
    font-size: 0.74em;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  /* Two endings share a row on a phone. A tap shows either in full. */
  @container desk (max-width: 44rem) {
    .rest:has(.ending + .ending) .ending {
      flex-basis: 5rem;
    }

    .rest:has(.ending + .ending) .ending > * {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  .ready {
    box-shadow: 0 0 1.2rem #f3c869cc;
  }

  @container desk (max-height: 26rem) {
    .ending {
      flex-basis: 5rem;
    }

    .ending > * {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
