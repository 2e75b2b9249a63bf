<script lang="ts">
  import type { BuilderView } from '../protocol';
  import Lazy from '../ui/Lazy.svelte';
  import Gallery from './gallery/Gallery.svelte';
  import { usePlay } from './play.svelte';
  import Gathering from './table/Gathering.svelte';
  import Telling from './telling/Telling.svelte';

  const { game }: { game: BuilderView } = $props();

  const play = usePlay();
  /** The table stays in sight after the last move, until someone is ready or a story starts. */
  let lingering = $state(false);
  const gathering = $derived(!['tell', 'gallery', 'vote'].includes(game.phase.type));
  const begun = $derived(
    play.inside?.play?.stories_begun ||
      play.inside?.play?.stories.some(({ text }) => text) ||
      game.boards.some(
        (board) => board.story !== 'untold' || board.ticked.length || board.line.length || board.feeling,
      ),
  );
  $effect(() => {
    if (gathering || begun) lingering = gathering;
  });

  /** The teller's device, or one that plays for everyone, takes the others along. */
  function begin(): void {
    lingering = false;
    if (game.phase.type === 'tell' && play.plays(game.phase.seat))
      void play.send({ type: 'begin_stories', game: play.number });
  }
</script>

{#if gathering || (lingering && !begun)}
  <Gathering {game} ondone={begin} />
{:else if game.phase.type === 'tell'}
  {const { seat } = $derived(game.phase)}
  {#each game.boards.filter((board) => board.seat === seat) as board (board.seat)}
    {#if play.pointing(seat) && board.telling.type !== 'model'}
      <Lazy load={() => import('./pointing/Pointer.svelte')} props={{ view: game, board }} />
    {:else}
      <Telling {game} {board} />
    {/if}
  {/each}
{:else}
  <Gallery {game} />
{/if}
