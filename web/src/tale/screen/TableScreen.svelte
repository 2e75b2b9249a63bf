<!-- The game on a television or a laptop. It is given no secret. -->
<script lang="ts">
  import type { Game } from '../game';
  import Captions from '../listening/Captions.svelte';
  import Players from '../play/Players.svelte';
  import Stage from '../play/Stage.svelte';
  import Teller from '../play/Teller.svelte';
  import Margin from '../typed/Margin.svelte';
  import Page from '../typed/Page.svelte';
  import Corner from './Corner.svelte';
  import JoinUs from './JoinUs.svelte';

  const { game, caption }: { game: Game; caption: string } = $props();
</script>

<main>
  <div class={['table', { typed: game.typed }]}>
    <header><Teller {game} /></header>
    {#if game.typed}
      <Page {game} />
      <Margin {game} {caption} />
    {:else}
      <Stage {game} {caption} />
      <Captions {game} screen />
    {/if}
  </div>
  <div class="stack side">
    <Players {game} column />
    <div class="way"><JoinUs session={game.session} /></div>
    <Corner code={game.session.code} />
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    min-height: 100dvh;
    padding: 0.8rem;
  }

  .table {
    display: flex;
    flex-direction: column;
    min-height: 24rem;
  }

  header {
    font-size: 2rem;
  }

  .typed {
    gap: 0.4rem;
    height: calc(100dvh - 1.6rem);
  }

  .side {
    gap: 0.3rem;
    justify-content: space-between;
  }

  .way {
    width: 7.5rem;
    margin: auto auto 0;
  }

  @media (min-width: 44rem) {
    main {
      grid-template-columns: minmax(0, 1fr) 13rem;
    }

    .table {
      --question-card: 8.5em;
      --trail-height: 21rem;
      font-size: 1.5rem;
    }

    header {
      font-size: 3.6rem;
    }

    .table:has(:global(.captions)) {
      --question-card: 5.5em;
    }

    .typed {
      --question-card: 5em;
      --page-margin: 0.6em 1.2em;
      font-size: 1.25rem;
    }

    .typed > :global(.page) {
      min-height: 5em;
      font-size: 1.55rem;
    }

    .typed header {
      font-size: 2rem;
    }
  }
</style>
