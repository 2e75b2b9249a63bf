<!-- A player's screen: the table above, the hand under the thumb. -->
<script lang="ts">
  import { t as table } from '../../table/messages';
  import MuteButton from '../../table/MuteButton.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import type { Game } from '../game';
  import Hands from '../hand/Hands.svelte';
  import { t } from '../messages';
  import Menu from './Menu.svelte';
  import Players from './Players.svelte';
  import Stage from './Stage.svelte';
  import Teller from './Teller.svelte';

  const { game, caption }: { game: Game; caption: string } = $props();

  const { room, you } = $derived(game.state);
  const latecomers = $derived(
    room.seats.filter(({ seat }) => !game.view.players.some((player) => player.seat === seat)),
  );
  let menu = $state(false);
</script>

<main>
  <header class="row">
    <button class="button quiet" aria-label={table.menu} onclick={() => (menu = true)}>
      <Glyph name="menu" />
    </button>
    <Teller {game} />
    <MuteButton />
  </header>
  <Players {game} />
  <div class="table">
    {#if you.host && (game.view.paused || latecomers.length > 0)}
      <div class="row calls">
        {#if game.view.paused}
          <button class="button primary" onclick={() => game.ask({ type: 'direct', action: 'resume' })}>
            {t.resume}
          </button>
        {/if}
        {#each latecomers as { seat } (seat)}
          <button class="button" onclick={() => game.ask({ type: 'deal_in', seat })}>
            {t.dealIn(game.name(seat))}
          </button>
        {/each}
      </div>
    {/if}
    <Stage {game} {caption} />
  </div>
  {#if game.hands.length > 0}
    <Hands {game} />
  {:else}
    <p class="panel">{t.latecomer}</p>
  {/if}
</main>
{#if menu}<Menu {game} onclose={() => (menu = false)} />{/if}

<style>
  main {
    display: grid;
    grid-template: auto auto minmax(min-content, 1fr) minmax(min-content, 2.1fr) / minmax(0, 1fr);
    gap: 0.2rem;
    max-width: 70rem;
    height: 100dvh;
    margin: auto;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) max(0.35rem, env(safe-area-inset-bottom))
      env(safe-area-inset-left);
  }

  /* Pulling a card down must not reload the page. */
  :global(html:has(.hand-area)) {
    overscroll-behavior: none;
  }

  header {
    gap: 0;
    justify-content: space-between;
    font-size: clamp(1.3rem, 3.6vmin, 2rem);
  }

  header :global(.button) {
    font-size: 1rem;
  }

  .table {
    display: flex;
    flex-direction: column;
  }

  .calls {
    flex-wrap: wrap;
    justify-content: center;
    padding: 0.3rem;
  }

  .panel {
    align-self: center;
    margin: 1rem;
    text-align: center;
  }

  @media (min-width: 44rem) and (min-height: 34rem) {
    main {
      grid-template-rows: auto auto minmax(min-content, 1fr) minmax(min-content, 1.35fr);
    }
  }

  /* A phone on its side: the table on the left, the hand on the right. */
  @media (min-width: 34rem) and (max-height: 30rem) {
    main {
      grid-template: auto auto minmax(min-content, 1fr) / minmax(0, 1fr) minmax(0, 1.15fr);
    }

    main > :global(:last-child) {
      grid-area: 1 / 2 / 4;
    }
  }
</style>
