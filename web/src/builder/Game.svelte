<script lang="ts">
  import type { BuilderView } from '../protocol';
  import Gallery from './gallery/Gallery.svelte';
  import Gathering from './table/Gathering.svelte';
  import Telling from './telling/Telling.svelte';

  const { game }: { game: BuilderView } = $props();

  /** The table stays in sight after the last move, until someone here is ready or a story starts. */
  let lingering = $state(false);
  const gathering = $derived(!['tell', 'gallery', 'vote'].includes(game.phase.type));
  const begun = $derived(
    game.boards.some((board) => board.story !== 'untold' || board.ticked.length || board.feeling),
  );
  $effect(() => {
    if (gathering || begun) lingering = gathering;
  });
</script>

{#if gathering || (lingering && !begun)}
  <Gathering {game} ondone={() => (lingering = false)} />
{:else if game.phase.type === 'tell'}
  {const { seat } = $derived(game.phase)}
  {#each game.boards.filter((board) => board.seat === seat) as board (board.seat)}
    <Telling {game} {board} />
  {/each}
{:else}
  <Gallery {game} />
{/if}
