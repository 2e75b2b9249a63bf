<!-- One part of a board, in a card's shape: its card, the model's picture, or its pictogram and gesture. -->
<script lang="ts">
  import Gesture from '../../builder-kit/parts/Gesture.svelte';
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { LOOKS, parts } from '../../builder-kit/parts/parts';
  import type { BuilderBoard } from '../../protocol';
  import Scene from '../lesson/Scene.svelte';
  import Face from '../parts/Face.svelte';
  import { usePlay } from '../play.svelte';
  import { fadingOf, type Stop } from './stops';

  const { board, stop, tile = false }: { board: BuilderBoard; stop: Stop; tile?: boolean } = $props();

  const play = usePlay();
  const { part, card } = $derived(stop);
  const picture = $derived(
    card !== undefined && fadingOf(board) === 'pictures' ? play.card(card).picture : null,
  );
</script>

{#if card !== undefined && board.telling.type !== 'retelling'}
  <Face {card} {tile} />
{:else if tile}
  <Scene {picture} {part} />
{:else}
  <span class="card" style:background={LOOKS[part].colour} aria-hidden="true">
    <b>{parts[part].name}</b>
    <span class="window"><Scene {picture} {part} /></span>
    <span class="foot">
      {#if picture !== null}<PartPictogram {part} size="23cqw" />{/if}
      <Gesture {part} size="26cqw" />
    </span>
  </span>
{/if}

<style>
  .card {
    display: grid;
    grid-template-rows: 1fr auto auto;
    aspect-ratio: 252 / 352;
    overflow: hidden;
    border-radius: 9% / 6.5%;
    container-type: inline-size;
  }
  b {
    place-self: center;
    color: #fff;
    font-size: 10cqw;
    line-height: 1;
  }
  .window {
    padding: 0 5cqw 3cqw;
  }
  .foot {
    display: flex;
    gap: 12cqw;
    align-items: center;
    justify-content: center;
    margin: 0 5cqw 4cqw;
    border-radius: 7cqw;
    background: var(--page);
  }
</style>
