<!-- A story that was told by pointing. `--laid` is the size of its pictures. -->
<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import type { Face } from '../../ui/art';
  import Card from '../Card.svelte';

  interface Props {
    cards: Face[];
    /** The picture that is being read. */
    lit?: number;
    /** How many of them the host has. */
    stored?: number;
    /** Keeps to one row, which follows its end or the reading. */
    scrolls?: boolean;
  }
  const { cards, lit, stored = Infinity, scrolls = false }: Props = $props();

  function follow(list: HTMLElement): void {
    const item = list.children[lit ?? cards.length - 1];
    if (scrolls && item instanceof HTMLElement) list.scrollLeft = item.offsetLeft - list.clientWidth / 2;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol class={{ scrolls }} tabindex={scrolls ? 0 : undefined} {@attach follow}>
  {#each cards as card, at (at)}
    <li class={{ lit: at === lit, waiting: at >= stored }}>
      <span><Card {card} tile /></span>{card.label[locale.lang]}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    position: relative;
    flex-wrap: wrap;
    gap: 4px;
  }
  .scrolls {
    flex-wrap: nowrap;
    overflow-x: auto;
    white-space: nowrap;
  }
  li {
    display: grid;
    flex: none;
    align-content: start;
    justify-items: center;
    max-width: 100%;
    padding: 3px 4px;
    border-radius: 12px;
    font-weight: 700;
    text-align: center;
  }
  span {
    width: var(--laid, 72px);
  }
  ol:not(.scrolls) li {
    max-width: calc(var(--laid, 72px) * 1.45);
    font-size: 0.85em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .lit {
    background: var(--sun);
  }
  .waiting span {
    opacity: 0.5;
  }
</style>
