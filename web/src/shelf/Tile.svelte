<!-- A book or a deck, standing on the shelf. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameKind } from '../protocol';
  import type { Face } from '../ui/art';
  import Fan from './Fan.svelte';

  interface Props {
    href: string;
    title: string;
    game: GameKind;
    cover: Face[];
    detail: string;
    book?: boolean;
    children?: Snippet;
  }

  const { href, title, game, cover, detail, book = false, children }: Props = $props();
</script>

<li>
  <a {href}>
    <span class="stand">
      {#if book}
        <span class={['book', game]} aria-hidden="true"><b>{title}</b><Fan {game} cards={cover} /></span>
      {:else}
        <span class="deck"><Fan {game} cards={cover} /></span>
      {/if}
    </span>
    <strong dir="auto">{title}</strong>
  </a>
  <div class="row"><small>{detail}</small>{@render children?.()}</div>
</li>

<style>
  li {
    position: relative;
    min-width: 0;
  }

  a {
    display: block;
    color: inherit;
    text-decoration: none;
  }

  a:focus-visible {
    outline-offset: -0.2rem;
  }

  .stand {
    position: relative;
    display: flex;
    justify-content: center;
    margin-bottom: 1.1rem;
    padding-top: 0.5rem;
  }

  /* The plank runs on past the last tile of its row, and is cut by the list. */
  .stand::after {
    position: absolute;
    top: 100%;
    left: 0;
    width: 100%;
    height: 0.7rem;
    background: linear-gradient(#c99a5b 0 22%, #8a5a2b 22%, #5e3a1a);
    content: '';
    pointer-events: none;
  }

  li:last-child .stand::after {
    width: 62rem;
  }

  .deck {
    width: 92%;
  }

  .book {
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    container-type: inline-size;
    width: 72%;
    aspect-ratio: 3 / 4;
    padding: 4% 6% 3% 11%;
    border-radius: 0.15rem 0.5rem 0.5rem 0.15rem;
    background:
      linear-gradient(90deg, #0005, #fff2 4%, #0004 8%, #0000 10%), linear-gradient(150deg, #7a1f33, #3c1238);
    box-shadow: 0.22rem 0 0 -0.05rem var(--parchment);
    color: #f6e2ab;
    text-align: center;
  }

  .builder {
    background:
      linear-gradient(90deg, #0004, #fff6 4%, #0002 8%, #0000 10%),
      linear-gradient(#a9dcff, #fff6dc 70%, #bfe595 70%);
    color: #2a2540;
    font-family: Andika, system-ui, sans-serif;
  }

  b {
    max-height: 3.3em;
    overflow: hidden;
    font-size: 14cqw;
    line-height: 1.1;
  }

  .book,
  .deck {
    transition: translate 0.15s;
  }

  a:hover :is(.book, .deck) {
    translate: 0 -0.3rem;
  }

  strong {
    display: block;
    padding: 0 0.5rem;
    font-size: 1.05rem;
    line-height: 1.15;
  }

  .row {
    gap: 0;
    align-items: start;
    justify-content: space-between;
    padding-left: 0.5rem;
  }

  small {
    min-width: 0;
    padding-top: 0.15rem;
    line-height: 1.2;
  }
</style>
