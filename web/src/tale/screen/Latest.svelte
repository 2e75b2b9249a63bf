<!-- The card that has just changed the stage, hung by the left curtain. -->
<script lang="ts">
  import type { Played } from '../../protocol';
  import type { Game } from '../game';
  import PlayedCard from '../play/PlayedCard.svelte';

  const { game, played }: { game: Game; played: Played } = $props();

  const card = $derived(played.card);
</script>

{#key card}<div data-testid="latest"><PlayedCard {game} {played} /></div>{/key}

<style>
  div {
    position: absolute;
    top: 7cqw;
    left: 2.4cqw;
    width: max(min(11cqw, 26cqh), 64px);
    transform: rotate(-3deg);
    animation: lower 0.7s cubic-bezier(0.3, 1.3, 0.5, 1);
  }

  @keyframes lower {
    from {
      transform: translateY(-60cqh) rotate(8deg);
    }
  }
</style>
