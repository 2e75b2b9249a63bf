<!-- A hand that shares the screen with the page: whole cards where there is room, and else labelled pictures. -->
<script lang="ts">
  import { common } from '../../i18n/messages';
  import type { Action, CardId, Hand } from '../../protocol';
  import TaleCard from '../../ui/TaleCard.svelte';
  import { familyAnswers, slideOffer, type Game } from '../game';
  import { Slide } from '../../ui/slide.svelte';
  import { t as tale } from '../messages';
  import { t } from './messages';
  import Vignette from './Vignette.svelte';

  interface Props {
    game: Game;
    hand: Hand;
    chosen: CardId | undefined;
    choose: (card: CardId, event?: MouseEvent) => void;
    act: (action: Action) => void;
  }

  const { game, hand, chosen, choose, act }: Props = $props();

  const DIGITS = '1234567890';

  const answering = $derived(familyAnswers(hand));

  const slide = new Slide({
    turn: () => game.view.turn,
    offer: (card) => slideOffer(hand, card),
    play: (action) => act(action),
    tap: (card) => choose(card),
  });

  let list: HTMLElement | undefined;
  /** Where the held card lay in the list. */
  let from = $state.raw({ x: 0, y: 0, width: 0 });
  /** A finger must scroll a hand that is too tall for its room, so it cannot slide a card there. */
  let scrolls = $state(false);

  function grip(event: PointerEvent & { currentTarget: HTMLElement }, card: CardId): void {
    if (!list) return;
    const [box, all] = [event.currentTarget.getBoundingClientRect(), list.getBoundingClientRect()];
    if (event.isPrimary) from = { x: box.x - all.x, y: box.y - all.y, width: box.width };
    slide.begin(event, card);
  }

  /** Outside a field, a digit picks a card as Enter on it would. A French keyboard gives its digits only with Shift. */
  function pickByDigit({ code, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (!digit || repeat || ctrlKey || metaKey || altKey) return;
    if (target instanceof Element && target.closest('dialog, textarea:not([readonly])')) return;
    list?.querySelector<HTMLElement>(`[aria-keyshortcuts="${digit}"]`)?.click();
  }

  function watchOverflow(area: HTMLElement): () => void {
    // More cards can overflow a list that keeps its size.
    void hand.cards.length;
    const observer = new ResizeObserver(() => (scrolls = area.scrollHeight > area.clientHeight + 1));
    observer.observe(area);
    return () => observer.disconnect();
  }
</script>

<svelte:window onkeydown={pickByDigit} />

{#snippet face(id: CardId)}
  {const card = $derived(game.card(id))}
  <span class="whole" aria-hidden="true"><TaleCard {card} /></span>
  <span class="chip" style:--family="var(--{card.kind})">
    <Vignette {card} />
    <span class="words">
      <bdi class="one-line">{game.label(id)}</bdi>
      <small>{common.kinds[card.kind]}{card.interrupt ? ` · ${common.interrupt}` : ''}</small>
    </span>
  </span>
{/snippet}

<div class="chips">
  <ul bind:this={list} class={['bare', { scrolls }]} aria-label={tale.hand} {@attach watchOverflow}>
    {#each hand.cards as id, index (id)}
      {const mentioned = $derived(game.transcript.glow.includes(id))}
      <li>
        <button
          class={{ glows: mentioned || answering.includes(id), lifted: slide.held?.card === id }}
          aria-pressed={chosen === id}
          aria-keyshortcuts={DIGITS[index]}
          onpointerdown={(event) => grip(event, id)}
          onpointermove={(event) => slide.move(event)}
          onpointerup={(event) => slide.end(event)}
          onpointercancel={() => slide.cancel()}
          onclick={(event) => (event.detail === 0 ? choose(id, event) : slide.click(event, id))}
        >
          {@render face(id)}
          <kbd aria-hidden="true">{DIGITS[index]}</kbd>
          {#if mentioned}<span class="unseen">{t.mentioned}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
  <!-- The list would clip a card that left it, so a copy follows the finger. -->
  {#if slide.held}
    {const { card, x, y, armed } = $derived(slide.held)}
    <div
      class={['held', { glows: armed }]}
      style:width="{from.width}px"
      style:translate="{from.x + x}px {from.y + y}px"
      aria-hidden="true"
    >
      {#if armed}<b>{armed.type === 'interrupt' ? tale.interrupt : tale.play}</b>{/if}
      {@render face(card)}
    </div>
  {/if}
</div>

<style>
  .chips {
    position: relative;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
    max-height: 35cqh;
    padding: 0.25rem 0.15rem;
    overflow-y: auto;
  }

  button {
    position: relative;
    display: block;
    border-radius: 0.45rem;
    transition: transform 0.15s;
    touch-action: pan-x;
  }

  ul:has(:focus-visible) kbd {
    position: absolute;
    top: -0.2rem;
    left: -0.15rem;
    display: block;
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: var(--parchment);
    color: var(--ink);
    font: 700 0.75rem/1.2 var(--font);
  }

  kbd {
    display: none;
  }

  .scrolls button {
    touch-action: auto;
  }

  .lifted {
    opacity: 0.3;
  }

  .held {
    position: absolute;
    z-index: 5;
    top: 0;
    left: 0;
    border-radius: 0.45rem;
    pointer-events: none;
  }

  b {
    position: absolute;
    bottom: calc(100% + 0.4rem);
    left: 50%;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    white-space: nowrap;
    transform: translateX(-50%);
  }

  .whole {
    display: none;
  }

  .chip {
    --vignette: 2.05rem;
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding-right: 0.4rem;
    border: 1px solid var(--gilt);
    border-radius: inherit;
    background: var(--family);
    font-size: 0.84rem;
    font-weight: 700;
    line-height: 1.05;
    text-align: start;
  }

  bdi {
    display: block;
    max-width: 11em;
  }

  small {
    display: block;
    color: #f1e2c0;
    font-size: 0.74em;
    font-weight: 400;
    white-space: nowrap;
  }

  .glows {
    box-shadow:
      0 0 0 0.15rem #ffe9a8,
      0 0 0.8rem 0.2rem #f3c869;
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 0.2rem var(--text);
  }

  @container desk (max-height: 26rem) {
    ul {
      flex-wrap: nowrap;
      justify-content: flex-start;
      overflow: auto hidden;
    }

    /* Centred while they fit. Past that, the first must stay within reach of a scroll. */
    li:first-child {
      margin-inline-start: auto;
    }

    li:last-child {
      margin-inline-end: auto;
    }
  }

  @container desk (min-width: 44rem) and (min-height: 34rem) {
    ul {
      flex-wrap: nowrap;
      gap: 0.4rem;
      max-height: none;
      overflow: visible;
    }

    li {
      flex: 0 1 clamp(5rem, 14cqh, 8rem);
      min-width: 0;
    }

    button,
    .whole {
      display: block;
      width: 100%;
    }

    button:hover,
    [aria-pressed='true'] {
      transform: translateY(-0.3rem);
    }

    /* Still the button's name. */
    .chip {
      position: absolute;
      inset: 0;
      overflow: hidden;
      opacity: 0;
    }
  }
</style>
