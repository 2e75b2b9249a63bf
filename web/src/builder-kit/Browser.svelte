<!-- Many cards, one category at a time. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import type { Kind } from '../protocol';
  import { common } from '../i18n/messages';
  import Pictogram from './Pictogram.svelte';

  const { cards, kindOf, item }: { cards: Item[]; kindOf: (card: Item) => Kind; item: Snippet<[Item]> } =
    $props();

  const kinds = $derived([...new Set(cards.map(kindOf))]);
  let chosen: Kind | undefined = $state();
  const shown = $derived(chosen ?? kinds[0]);
</script>

<div class="stack">
  <div class="row">
    {#each kinds as kind (kind)}
      <button class="pill" aria-pressed={kind === shown} onclick={() => (chosen = kind)}>
        <Pictogram {kind} size={30} />{common.kinds[kind]}
      </button>
    {/each}
  </div>
  <ul>
    {#each cards.filter((card) => kindOf(card) === shown) as card (card)}
      <li>{@render item(card)}</li>
    {/each}
  </ul>
</div>

<style>
  .row {
    gap: 8px 6px;
    justify-content: center;
  }
  .pill {
    gap: 6px;
    padding-inline: 12px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(104px, 10.5vw), 1fr));
    gap: 10px;
    padding: 0 6px;
  }
  li > :global(button) {
    display: block;
    position: relative;
    width: 100%;
    border-radius: 12px;
  }
</style>
