<!-- What the table is waiting for the host to do. -->
<script lang="ts">
  import Knocks from '../../table/Knocks.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  const { game }: { game: Game } = $props();

  const { room, you } = $derived(game.state);
  const heldElsewhere = $derived(game.view.held_for !== undefined && !game.isOnly(game.view.held_for));
  const latecomers = $derived(
    room.seats.filter(
      ({ seat, device }) =>
        !room.away.includes(device) && !game.view.players.some((player) => player.seat === seat),
    ),
  );
</script>

<Knocks session={game.session} />
{#if you.host && (game.view.paused || heldElsewhere || latecomers.length > 0)}
  <div class="row calls">
    {#if game.view.paused}
      <button class="button primary" onclick={() => game.direct('resume')}>
        {t.resume}
      </button>
    {/if}
    {#if heldElsewhere}
      <button class="button" onclick={() => game.direct('release')}>{t.release}</button>
    {/if}
    {#each latecomers as { seat } (seat)}
      <button class="button" onclick={() => game.ask({ type: 'deal_in', seat })}>
        {t.dealIn(game.name(seat))}
      </button>
    {/each}
  </div>
{/if}

<style>
  .calls {
    flex-wrap: wrap;
    justify-content: center;
    padding: 0.3rem;
  }
</style>
