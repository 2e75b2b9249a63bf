<!-- The top of a player's screen: the menu, whose turn it is, and the sound. -->
<script lang="ts">
  import MuteButton from '../../table/MuteButton.svelte';
  import type { Game } from '../game';
  import MenuButton from './MenuButton.svelte';
  import Teller from './Teller.svelte';

  const { game }: { game: Game } = $props();
</script>

<header class="row">
  <MenuButton {game} />
  <Teller {game} />
  <MuteButton />
</header>

<style>
  header {
    gap: 0;
    justify-content: space-between;
  }

  header > :global(h1) {
    font-size: var(--bar-size, clamp(1.3rem, 3.6vmin, 2rem));
  }
</style>
