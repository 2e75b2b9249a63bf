<script lang="ts">
  import { t } from '../../table/messages';
  import Glyph from '../../ui/Glyph.svelte';
  import type { Game } from '../game';
  import Menu from './Menu.svelte';

  const { game }: { game: Game } = $props();

  let open = $state(false);
  const question = $derived(game.disputed && !game.over && game.question);

  // The menu and the rules would hide it. They can be opened again meanwhile.
  $effect(() => {
    if (question) open = false;
  });
</script>

<button class="button quiet" aria-label={t.menu} onclick={() => (open = true)}><Glyph name="menu" /></button>
{#if open}<Menu {game} onclose={() => (open = false)} />{/if}
