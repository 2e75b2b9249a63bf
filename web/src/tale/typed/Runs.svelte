<!-- Text in its tellers' inks. The page keeps white space, so there is none between these tags. -->
<script lang="ts">
  import type { CardId, Span } from '../../protocol';
  import type { Game } from '../game';
  import { t } from './messages';
  import { isWord, type Run } from './runs';
  import Vignette from './Vignette.svelte';

  interface Props {
    game: Game;
    runs: Run[];
    /** Words from this offset on can be pointed at. */
    pointable?: number;
    pointed?: Span;
  }

  const { game, runs, pointable = Infinity, pointed }: Props = $props();

  /** A card shows its label only where the words before it do not say the same. */
  function repeats(card: CardId, word: string): boolean {
    return game
      .label(card)
      .toLowerCase()
      .split(/[\s’']/)
      .includes(word.toLowerCase());
  }
</script>

<!-- prettier-ignore -->
{#each runs as { at, text, seat, named, opens, cards } (at)}{#if opens !== undefined}<bdi
  class="name"
  style:background={game.session.colour(opens)}
>{game.name(opens)}<span class="unseen">, </span></bdi>&NoBreak;{/if}<span class={{ together: cards.length > 0 && isWord(text) && text.length <= 20 }}><span
  class={['run', { named, pointed: pointed && pointed.start <= at && at < pointed.end }]}
  style:color="var(--ink-{game.session.sitter(seat)?.colour ?? 0})"
  data-at={at >= pointable && isWord(text) ? at : undefined}
>{text}</span>{#each cards as { card, interrupt, seat: player } (card)}&NoBreak;<span
  class={['card', { interrupt }]}
  style:--family="var(--{game.card(card).kind})"
  role="img"
  aria-label={interrupt ? t.interruptCard(game.label(card), game.name(player)) : t.card(game.label(card))}
><Vignette card={game.card(card)} />{#if !repeats(card, text)}<bdi>{game.label(card)}</bdi>{/if}{#if interrupt}<b
  style:background={game.session.colour(player)}
>!</b>{/if}</span>{/each}</span>{/each}

<style>
  .name {
    margin-right: 0.35em;
    padding: 0.1em 0.5em;
    border-radius: 1em 1em 0.15em 1em;
    color: var(--on-seat);
    font-size: 0.66em;
    font-weight: 700;
    vertical-align: 0.15em;
    white-space: nowrap;
  }

  .together {
    white-space: pre;
  }

  .named {
    font-weight: 700;
    text-decoration: underline 0.09em #b98a2e;
    text-underline-offset: 0.18em;
  }

  [data-at] {
    /* A taller target than the letters, without moving them. */
    padding-block: 0.2em;
    border-radius: 0.2em;
    cursor: pointer;
  }

  @media (hover: hover) {
    [data-at]:hover {
      background: #e6c27455;
    }
  }

  .run.pointed {
    background: #ffdf80;
    box-shadow: 0 0.14em 0 var(--ink);
  }

  .card {
    --vignette: 2.25em;
    display: inline-flex;
    align-items: center;
    max-width: min(20em, 48vw);
    margin: 0 0.15em 0 0.4em;
    border-radius: 0.45em;
    background: var(--family);
    box-shadow:
      0 0 0 0.09em var(--gilt),
      0 0.15em 0.35em #3a220f66;
    color: var(--parchment);
    font-size: 0.62em;
    font-weight: 700;
    line-height: 1.2;
    vertical-align: middle;
    rotate: -2deg;
  }

  .card bdi {
    padding: 0 0.45em;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .interrupt {
    rotate: 3deg;
  }

  b {
    margin: 0 0.25em;
    padding: 0 0.45em;
    border-radius: 1em;
    color: var(--on-seat);
  }
</style>
