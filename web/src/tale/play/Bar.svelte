<!-- The top of a player's screen: the menu, whose turn it is, and the sound. -->
<script lang="ts">
  import { t as table } from '../../table/messages';
  import MuteButton from '../../table/MuteButton.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import type { Game } from '../game';
  import Menu from './Menu.svelte';
  import Teller from './Teller.svelte';

  const { game }: { game: Game } = $props();

  let menu = $state(false);
</script>

<header class="row">
  <button class="button quiet" aria-label={table.menu} onclick={() => (menu = true)}>
    <Glyph name="menu" />
  </button>
  <Teller {game} />
  <MuteButton />
</header>
{#if menu}<Menu {game} onclose={() => (menu = false)} />{/if}

<style>
  header {
    gap: 0;
    justify-content: space-between;
    font-size: var(--bar-size, clamp(1.3rem, 3.6vmin, 2rem));
  }

  header :global(.button) {
    font-size: 1rem;
  }
</style>
