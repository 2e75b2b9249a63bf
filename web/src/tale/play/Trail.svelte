<!-- The cards played, the newest in view. It is as tall as its parent. -->
<script lang="ts">
  import { CARD_RATIO } from '../../ui/art';
  import TaleCard from '../../ui/TaleCard.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';
  import PlayedCard from './PlayedCard.svelte';

  const { game }: { game: Game } = $props();

  /** In pixels. On a narrower card the label cannot be read. */
  const LEGIBLE = 56;

  const { played, turned_up: turnedUp, teller } = $derived(game.view);
  const count = $derived(played.length);
  const shown = $derived(count > 0 ? played : turnedUp.map((turned) => ({ ...turned, interrupt: null })));
  let width = $state(0);
  let height = $state(0);
  const tallest = $derived(Math.max(height - 16, 40) / CARD_RATIO);
  const size = $derived(Math.min(tallest, count > 0 ? width / 2.6 : width / (shown.length + 0.8)));
  /** Where the opening draw has no room, its first card stands for it. */
  const first = $derived(
    count === 0 && size < LEGIBLE ? turnedUp.filter(({ seat }) => seat === teller).at(-1) : undefined,
  );

  function followNewest(list: HTMLElement): void {
    if (count > 0 && size > 0) list.scrollLeft = list.scrollWidth;
  }
</script>

<div class="trail" bind:clientWidth={width} bind:clientHeight={height}>
  {#if shown.length === 0}
    <p>{t.once}</p>
  {:else if first}
    <div class="row first">
      <div style:width="{Math.min(tallest, width / 3)}px" aria-hidden="true">
        <TaleCard card={game.card(first.card)} />
      </div>
      <p dir="auto">{game.label(first.card)}</p>
    </div>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must take the keyboard's focus) -->
    <ol
      class="bare"
      tabindex="0"
      aria-label={count > 0 ? t.trail : t.alphabet(game.name(teller))}
      {@attach followNewest}
    >
      {#each shown as card, index (count > 0 ? index : -1 - index)}
        {const main = $derived(count > 0 ? index === count - 1 : card.seat === teller)}
        <li
          class={{ main }}
          style:width="{main ? size : Math.min(size * 0.82, Math.max(size * 0.6, 110))}px"
          style:--tilt="{((index * 7) % 5) - 2}deg"
        >
          <PlayedCard {game} played={card} turnedUp={count === 0} />
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .trail {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: var(--trail-least, 4rem);
    max-height: var(--trail-height, none);
  }

  p {
    color: var(--accent);
    font-size: var(--trail-words, 1.9rem);
  }

  .first {
    --trail-words: 1.3rem;
    position: absolute;
    inset: 0 0.8rem;
    justify-content: center;
    line-height: 1.05;
  }

  .first div {
    flex: none;
  }

  .first p {
    overflow-wrap: anywhere;
  }

  ol {
    position: absolute;
    inset: 0;
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding: 0.4rem 0.8rem 0;
    overflow: auto hidden;
    outline-offset: -0.2rem;
    scrollbar-width: none;
    -webkit-mask: linear-gradient(90deg, #0000, #000 0.8rem);
    mask: linear-gradient(90deg, #0000, #000 0.8rem);
  }

  ol::before,
  ol::after {
    margin: auto;
    content: '';
  }

  li {
    flex: none;
    transform: rotate(var(--tilt));
  }

  .main {
    transform: none;
    animation: lay 0.4s cubic-bezier(0.2, 0.9, 0.3, 1.1);
  }

  @keyframes lay {
    from {
      opacity: 0;
      transform: translateY(60%) scale(1.3) rotate(10deg);
    }
  }
</style>
