<script lang="ts">
  import type { BuilderView, CardId } from '../../protocol';
  import { fitBoards } from '../layout';
  import { t } from '../messages';
  import Space from '../parts/Space.svelte';
  import { usePlay } from '../play.svelte';
  import Board from './Board.svelte';

  const { game, onlook }: { game: BuilderView; onlook: (card: CardId) => void } = $props();

  const play = usePlay();
  /** Still clockwise, but from this device's own board. */
  const boards = $derived.by(() => {
    const own = Math.max(
      0,
      game.boards.findIndex((board) => play.plays(board.seat)),
    );
    return [...game.boards.slice(own), ...game.boards.slice(0, own)];
  });
</script>

<Space>
  {#snippet children(box)}
    {const fit = $derived(fitBoards(box, boards.length, boards[0]?.slots.length ?? 0))}
    <section aria-label={t.boards} style:--size="{fit.size}px" style:--columns={fit.columns}>
      {#each boards as board (board.seat)}
        <Board {game} {board} {fit} {onlook} />
      {/each}
    </section>
  {/snippet}
</Space>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    gap: 6px;
  }
</style>
