<!-- The story cards of a hand. A tap looks at one; sliding it up plays it. -->
<script lang="ts" generics="Action">
  import { flip } from 'svelte/animate';
  import type { CardId } from '../protocol';
  import type { Face } from './art';
  import { GAP, layOut } from './fan-layout';
  import { moving } from './motion';
  import type { Slide } from './slide.svelte';
  import TaleCard from './TaleCard.svelte';

  interface Props {
    label: string;
    cards: CardId[];
    face: (card: CardId) => Face;
    glowing: CardId[];
    slide: Slide<Action>;
    /** Shown over a card that has slid far enough to be played. */
    verb: (action: Action) => string;
  }

  const { label, cards, face, glowing, slide, verb }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const { columns, cardWidth, scrolls } = $derived(layOut(cards.length, width, height - 6));

  let list: HTMLElement | undefined;
  let keyboardAt: CardId | undefined;

  // A card that is played takes the focus with it: give that to the hand, not to the top of the page.
  $effect(() => {
    if (cards.some((card) => card === keyboardAt) || keyboardAt === undefined) return;
    keyboardAt = undefined;
    if (document.activeElement === document.body) list?.querySelector('button')?.focus();
  });

  /** From -1 at the left end of a row to 1 at its right end. */
  function spread(index: number): number {
    const inRow = Math.min(columns, cards.length - (index - (index % columns)));
    return ((index % columns) - (inRow - 1) / 2) / Math.max(1, (columns - 1) / 2);
  }
</script>

<div class={['fan', { scrolls }]} bind:clientWidth={width} bind:clientHeight={height}>
  <ul
    bind:this={list}
    class="bare"
    aria-label={label}
    style:width="{columns * (cardWidth + GAP)}px"
    style:gap="{GAP}px"
  >
    {#each cards as card, index (card)}
      {const held = $derived(slide.held?.card === card ? slide.held : undefined)}
      <li
        class={{ held }}
        style:width="{cardWidth}px"
        style:--spread={spread(index)}
        style:--index={index}
        animate:flip={{ duration: moving(200) }}
      >
        <button
          class={{ glows: glowing.includes(card), armed: held?.armed }}
          style:translate={held && `${held.x}px ${held.y}px`}
          onpointerdown={(event) => slide.begin(event, card)}
          onpointermove={(event) => slide.move(event)}
          onpointerup={(event) => slide.end(event)}
          onkeydown={() => (keyboardAt = card)}
          onpointercancel={() => slide.cancel()}
          onclick={(event) => slide.click(event, card)}
        >
          {#if held?.armed}<b>{verb(held.armed)}</b>{/if}
          <TaleCard card={face(card)} />
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .fan {
    position: relative;
    flex: 1;
    min-height: 5.2rem;
  }

  ul {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    margin: auto;
  }

  .scrolls ul {
    align-content: flex-start;
    overflow: hidden auto;
  }

  li {
    animation: deal 0.45s calc(var(--index) * 50ms) cubic-bezier(0.2, 0.8, 0.3, 1) backwards;
  }

  .held {
    z-index: 5;
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 6%;
    transform: translateY(calc(var(--spread) * var(--spread) * 4px - 2px))
      rotate(calc(var(--spread) * 2.5deg));
    transition:
      transform 0.15s,
      translate 0.2s;
    touch-action: none;
  }

  .scrolls button {
    touch-action: pan-y;
  }

  .held button {
    transform: scale(1.15);
    transition: transform 0.15s;
  }

  .glows,
  .armed {
    box-shadow:
      0 0 0 0.15rem #ffe9a8,
      0 0 1.2rem 0.3rem #f3c869;
  }

  .held .armed {
    transform: scale(1.45);
  }

  b {
    position: absolute;
    bottom: 104%;
    left: 50%;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.72rem;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(-45vh) rotate(-25deg) scale(0.6);
    }
  }
</style>
