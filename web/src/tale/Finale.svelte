<script lang="ts">
  import BookButton from '../book/BookButton.svelte';
  import { common } from '../i18n/messages';
  import { HOME } from '../route.svelte';
  import Knocks from '../table/Knocks.svelte';
  import TaleCard from '../ui/TaleCard.svelte';
  import Curtain from './Curtain.svelte';
  import DealButton from './DealButton.svelte';
  import type { Game } from './game';
  import Goal from './Goal.svelte';
  import { t as listening } from './listening/messages';
  import Strip from './listening/Strip.svelte';
  import { t } from './messages';
  import MenuButton from './play/MenuButton.svelte';
  import PlayedCard from './play/PlayedCard.svelte';
  import Page from './typed/Page.svelte';

  const { game }: { game: Game } = $props();

  const { phase, played } = $derived(game.view);
  const { pieces } = $derived(game.transcript);
  const keepDays = $derived(game.session.welcome?.keep_days);
</script>

<main>
  <div class="menu"><MenuButton {game} /></div>
  <section class="stack verdict">
    {#if game.ending !== undefined}<div class="ending"><TaleCard card={game.card(game.ending)} /></div>{/if}
    {#if phase.type === 'won'}
      <h1 style:color={game.session.colour(phase.seat)}>{t.wins(game.name(phase.seat))}</h1>
    {:else}
      <h1>{phase.type === 'told' ? t.told : t.stopped}</h1>
    {/if}
    {#if game.goal}<Goal {game} view={game.goal} />{/if}
    <Curtain {game} />
    {#if game.state.you.owner || game.view.players.some(({ seat }) => game.state.you.seats.includes(seat))}
      <BookButton table={game.session.code} game={game.number} class="button" />
    {/if}
    {#if game.state.you.host}
      {#if !game.goal}<DealButton session={game.session} label={t.rematch} />{/if}
      <button class="button" onclick={() => game.ask({ type: 'clear' })}>{t.toLobby}</button>
    {:else}
      <p class="soft">{t.hostDecides}</p>
    {/if}
    <Knocks session={game.session} />
    <Strip session={game.session} over />
  </section>
  <section class="stack tale">
    {#if pieces.length > 0}
      <div class="written"><Page {game} /></div>
      {#if !game.typed}<p class="soft">{listening.byMachine}</p>{/if}
    {:else if played.length > 0}
      <h2>{t.theTale}</h2>
      <ol class="bare">
        {#each played as card, index (index)}
          <li style:animation-delay="{Math.min(index, 30) * 60 + 500}ms">
            <PlayedCard {game} played={card} />
          </li>
        {/each}
      </ol>
    {/if}
    {#if keepDays}<p class="soft">{t.kept(keepDays)}</p>{/if}
    <p><a class="link" href={HOME}>{common.home}</a></p>
  </section>
</main>

<style>
  main {
    display: flex;
    flex-wrap: wrap;
    gap: 1.6rem 2.5rem;
    align-content: center;
    align-items: center;
    justify-content: center;
    max-width: 62rem;
    min-height: 100dvh;
    margin: auto;
    padding: 1.4rem 1rem 0.6rem;
    text-align: center;
  }

  .menu {
    position: absolute;
    top: env(safe-area-inset-top);
    left: env(safe-area-inset-left);
    text-align: start;
  }

  .verdict {
    flex: 0 1 22rem;
    min-width: 0;
  }

  .ending {
    width: min(13.5rem, 42dvh);
    margin: 0 auto 0.4rem;
    border-radius: 1rem;
    box-shadow: 0 0 4rem #f3c86977;
    animation: reveal 0.9s ease-out;
  }

  h1 {
    font-size: 2.1rem;
  }

  h2 {
    color: var(--accent);
    font-size: 1.3rem;
  }

  .tale {
    flex: 1 1 20rem;
    min-width: 0;
  }

  .written {
    --page-margin: 1em 1.1em;
    display: flex;
    min-height: 0;
    font-size: 1.1rem;
  }

  /* From this width the two stand side by side, and a long tale would centre the winner below the fold. */
  @media (min-width: 49.25rem) {
    .tale:has(.written) {
      max-height: calc(100dvh - 2rem);
    }
  }

  @media (max-height: 30rem) {
    main {
      align-items: flex-start;
    }
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 0.35rem;
    justify-content: center;
  }

  li {
    width: 4.5rem;
    animation: lay 0.4s ease-out backwards;
  }

  @keyframes reveal {
    from {
      transform: perspective(40rem) rotateY(90deg) scale(0.7);
    }
  }

  @keyframes lay {
    from {
      opacity: 0;
      transform: translateY(1rem) rotate(8deg);
    }
  }
</style>
