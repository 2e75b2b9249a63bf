<!-- Up to three cards, fanned out. With none, a card's back. -->
<script lang="ts">
  import type { GameKind } from '../protocol';
  import { backUrl, type Face } from '../ui/art';
  import AnyCard from './AnyCard.svelte';

  const { game, cards }: { game: GameKind; cards: Face[] } = $props();

  /** The first card lies on top, in the middle. */
  const places = $derived([[0], [0.5, -0.5], [0, -1, 1]][Math.min(cards.length, 3) - 1] ?? []);
</script>

<span class="fan" aria-hidden="true">
  {#each cards.slice(0, 3) as card, index (index)}
    <span style:--place={places[index]} style:z-index={3 - index}><AnyCard {game} {card} /></span>
  {:else}
    <span><img src={backUrl(game, 'character')} alt="" /></span>
  {/each}
</span>

<style>
  .fan {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 10 / 7.4;
    isolation: isolate;
  }

  .fan > span {
    position: absolute;
    top: 2%;
    left: 27%;
    width: 46%;
    transform: translateX(calc(var(--place, 0) * 30%)) rotate(calc(var(--place, 0) * 13deg));
    transform-origin: 50% 100%;
  }

  img {
    width: 100%;
  }
</style>
