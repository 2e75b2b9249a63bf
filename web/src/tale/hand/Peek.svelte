<!--
  Lets the others on a shared device see their cards while a hand is open. A peek lasts as long as the finger is down, and
  hides the open hand, so a slip shows nothing and the teller finds their cards as they were.
-->
<script lang="ts">
  import type { Hand, Seat } from '../../protocol';
  import { GAP, layOut } from '../../ui/fan-layout';
  import Glyph from '../../ui/Glyph.svelte';
  import { notices } from '../../ui/notices.svelte';
  import TaleCard from '../../ui/TaleCard.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  interface Props {
    game: Game;
    hands: Hand[];
    /** For a keyboard or a screen reader, which cannot hold. */
    open: (seat: Seat) => void;
  }

  const { game, hands, open }: Props = $props();

  /** In milliseconds. Longer than a tap. */
  const HOLD = 300;

  let pressed: Seat | undefined = $state();
  let held = $state(false);
  const shown = $derived(held ? hands.find(({ seat }) => seat === pressed) : undefined);
  let width = $state(0);
  let height = $state(0);

  $effect(() => {
    if (pressed === undefined) return;
    const timer = setTimeout(() => (held = true), HOLD);
    return () => clearTimeout(timer);
  });

  function press(event: PointerEvent & { currentTarget: HTMLElement }, seat: Seat): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    [pressed, held] = [seat, false];
  }

  function click({ detail }: MouseEvent, seat: Seat): void {
    if (detail === 0) open(seat);
    else if (!held) notices.tell(t.peekHow);
  }
</script>

{#if shown}
  <!-- A young teller knows their ending by its picture. -->
  {const isYoung = $derived(game.isYoung(shown.seat))}
  {const cards = $derived(isYoung ? [...shown.cards, ...shown.endings] : shown.cards)}
  {const { cardWidth } = $derived(layOut(cards.length, width, height))}
  <section
    class="peek"
    aria-label={t.handOf(game.name(shown.seat))}
    style:--seat={game.session.colour(shown.seat)}
  >
    <ul class="bare" style:gap="{GAP}px" bind:clientWidth={width} bind:clientHeight={height}>
      {#each cards as card (card)}
        <li style:width="{cardWidth}px"><TaleCard card={game.card(card)} /></li>
      {/each}
    </ul>
    {#each isYoung ? [] : shown.endings as card (card)}<p dir="auto">{game.label(card)}</p>{/each}
  </section>
{/if}
<div class="row names">
  {#each hands as { seat } (seat)}
    <button
      class="row"
      style:color={game.session.colour(seat)}
      aria-label={t.peek(game.name(seat))}
      onpointerdown={(event) => press(event, seat)}
      onlostpointercapture={() => (pressed = undefined)}
      oncontextmenu={(event) => event.preventDefault()}
      onclick={(event) => click(event, seat)}
    >
      <Glyph name="eye" /><bdi class="one-line">{game.name(seat)}</bdi>
    </button>
  {/each}
</div>

<style>
  :global(.hand-area:has(> .peek) > :not(.peek, .names)) {
    visibility: hidden;
  }

  .peek {
    position: absolute;
    z-index: 6;
    inset: auto 0.4rem 2.2rem;
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    height: max(100% - 2.2rem, 16rem);
    padding: 0.3rem;
    border: 2px solid var(--seat);
    border-radius: var(--radius);
    background: var(--panel);
  }

  ul {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    place-content: center;
    min-height: 0;
  }

  p {
    padding: 0.2rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--vellum);
    color: var(--ink);
    font-size: 0.86rem;
    line-height: 1.1;
    text-align: center;
  }

  .names {
    flex: none;
    gap: 0;
    max-width: 100%;
    margin: -0.2rem auto;
    overflow-x: auto;
    scrollbar-width: none;
  }

  button {
    flex: none;
    gap: 0.3rem;
    height: 2.2rem;
    padding: 0 0.7rem;
    font-size: 0.9rem;
    font-weight: 700;
    outline-offset: -0.2rem;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  bdi {
    max-width: 7em;
  }

  /* The keyboard is open. */
  @container desk (max-height: 26rem) {
    .names {
      display: none;
    }
  }
</style>
