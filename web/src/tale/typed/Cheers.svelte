<!-- The listeners' reactions, along the top of the page, away from the words being written. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Reaction, Seat } from '../../protocol';
  import { notices } from '../../ui/notices.svelte';
  import type { Game } from '../game';
  import { t } from './messages';
  import { reactionUrl } from './reactions';

  const { game }: { game: Game } = $props();

  const LASTS = 3000;
  const MOST_SHOWN = 5;

  let cheers: { seat: Seat; reaction: Reaction }[] = $state.raw([]);

  onMount(() =>
    game.session.onMessage((cheer) => {
      if (cheer.type !== 'reaction') return;
      const again = cheers.some(({ seat }) => seat === cheer.seat);
      if (!again) notices.announce(`${game.name(cheer.seat)} ${t.reacts[cheer.reaction]}.`);
      cheers = [...cheers.slice(1 - MOST_SHOWN), cheer];
      setTimeout(() => (cheers = cheers.filter((other) => other !== cheer)), LASTS);
    }),
  );
</script>

<div aria-hidden="true">
  {#each cheers as cheer (cheer)}
    <figure data-testid="cheer">
      <img src={reactionUrl(cheer.reaction)} alt="" />
      <bdi class="one-line" style:background={game.session.colour(cheer.seat)}>{game.name(cheer.seat)}</bdi>
    </figure>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: -0.6em;
    right: 0.4em;
    display: flex;
    gap: 0.2em;
    pointer-events: none;
  }

  figure {
    display: grid;
    justify-items: center;
    animation: cheer 3s ease-out forwards;
  }

  img {
    width: 2em;
    height: 2em;
  }

  bdi {
    max-width: 5em;
    padding: 0 0.4em;
    border-radius: 1em;
    color: var(--on-seat);
    font-size: 0.62em;
    font-weight: 700;
  }

  @keyframes cheer {
    0% {
      transform: translateY(2.5em) scale(0.3);
    }

    10% {
      transform: scale(1.25) rotate(-8deg);
    }

    20%,
    85% {
      opacity: 1;
      transform: none;
    }

    100% {
      opacity: 0;
      transform: translateY(-1em);
    }
  }
</style>
