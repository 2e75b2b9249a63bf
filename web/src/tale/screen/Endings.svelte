<!-- Everyone's ending, turned up one after another in front of the curtain (T36). -->
<script lang="ts">
  import type { CardId, Seat } from '../../protocol';
  import { CARD_RATIO } from '../../ui/art';
  import { fitted } from '../../ui/fit';
  import TaleCard from '../../ui/TaleCard.svelte';
  import type { Game } from '../game';
  import { t } from './messages';

  const { game, speaker }: { game: Game; speaker: Seat | undefined } = $props();

  /** In seconds: for the curtain to close, between two endings, and for them all. */
  const [CLOSING, APART, LONGEST] = [1.3, 1.2, 8];
  /** A card narrower than this share of the screen cannot be read from a sofa: its sentence alone is shown. */
  const READABLE = 0.125;

  const endings: { seat: Seat; card: CardId }[] = $derived.by(() => {
    const { curtain = [], phase } = game.view;
    const told = 'seat' in phase ? [phase] : [];
    const held = curtain.flatMap(({ seat, endings }) => endings.map((card) => ({ seat, card })));
    return [...told, ...held.filter(({ card }) => card !== game.ending)];
  });

  let [width, height] = $state([0, 0]);
  const count = $derived(endings.length);
  const cardWidth = $derived(Math.min((width / count) * 0.92, (height * 0.74) / CARD_RATIO));
  const asCards = $derived(cardWidth >= Math.max(innerWidth * READABLE, 110));
  const columns = $derived(Math.max(1, Math.round(Math.sqrt((count * width) / (height * 2.2 || 1)))));
  const slip = $derived({
    width: (width / columns) * 0.96,
    height: (height / Math.ceil(count / columns)) * 0.92,
  });
</script>

<ol class="bare" aria-label={t.endings} bind:clientWidth={width} bind:clientHeight={height}>
  {#each width > 0 ? endings : [] as { seat, card }, index (card)}
    <li
      class={{ lit: speaker === undefined ? card === game.ending : seat === speaker, slip: !asCards }}
      style:width="{asCards ? cardWidth : slip.width}px"
      style:--seat={game.session.colour(seat)}
      style:font-size="{asCards
        ? cardWidth / 9
        : fitted(game.label(card), slip.width * 0.88, slip.height * 0.56, Math.max(innerWidth / 48, 18))}px"
      style:animation-delay="{CLOSING + index * Math.min(APART, LONGEST / count)}s"
    >
      <bdi>{game.name(seat)}</bdi>
      {#if asCards}<TaleCard card={game.card(card)} />{:else}<p dir="auto">{game.label(card)}</p>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: space-evenly;
    align-items: flex-end;
  }

  li {
    display: grid;
    gap: 0.3em;
    line-height: 1.08;
    overflow-wrap: anywhere;
    text-align: center;
    animation: turn 0.7s ease-out backwards;
  }

  bdi {
    z-index: 1;
    justify-self: center;
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--seat);
    color: var(--on-seat);
    font-weight: 700;
  }

  .slip {
    gap: 0.15em;
    align-content: start;
    align-self: stretch;
    padding: 0.3em 0.5em;
    border: 0.15em double #a9763c;
    border-radius: 0.5em;
    background: var(--vellum);
    color: var(--ink);
  }

  .lit.slip,
  .lit > :global(.card) {
    box-shadow:
      0 0 0 0.12em #ffe6a0,
      0 0 1.6em 0.3em #f3c869;
  }

  @keyframes turn {
    from {
      opacity: 0;
      transform: perspective(40rem) rotateY(90deg);
    }
  }
</style>
