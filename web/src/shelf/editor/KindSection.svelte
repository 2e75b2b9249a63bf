<script lang="ts">
  import type { Card, GameKind, Kind } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import AnyCard from '../AnyCard.svelte';
  import { t } from './messages';

  interface Props {
    game: GameKind;
    kind: Kind;
    title: string;
    cards: Card[];
    /** With no card, a new one. Absent where the deck cannot be changed. */
    edit?: (card?: Card) => void;
  }

  const { game, kind, title, cards, edit }: Props = $props();

  /** Each card is a picture to fetch, and a deck may have two thousand. */
  const FIRST = 12;
  let all = $state(false);
  /** The newest come first, so that a card is seen to arrive. */
  const ordered = $derived(edit ? [...cards].reverse() : cards);
  const blank = $derived({ label: { fr: t.blank, en: t.blank } });
</script>

<section class={['stack', { bare: cards.length === 0 }]} aria-labelledby="kind-{kind}">
  <h2 id="kind-{kind}">{title} <small>{cards.length || ''}</small></h2>
  <ul class="bare card-grid">
    {#if edit}
      <li>
        <button class="add" aria-label={t.addTo(title)} onclick={() => edit()}><Glyph name="plus" /></button>
      </li>
    {/if}
    {#each all ? ordered : ordered.slice(0, edit ? FIRST - 1 : FIRST) as card, index (cards.length - index)}
      {const face = $derived(card.blank ? { ...card, ...blank } : card)}
      <li>
        {#if edit}
          <button onclick={() => edit(card)}><AnyCard {game} card={face} /></button>
        {:else}
          <AnyCard {game} card={face} />
        {/if}
      </li>
    {/each}
  </ul>
  {#if !all && cards.length > (edit ? FIRST - 1 : FIRST)}
    <button class="link" onclick={() => (all = true)}>{t.showAll(cards.length)}</button>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }

  h2 {
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--line);
    font-size: 1.35rem;
  }

  li button {
    display: block;
    width: 100%;
    border-radius: 0.5rem;
    transition: translate 0.15s;
  }

  li button:hover {
    translate: 0 -0.2rem;
  }

  li .add {
    display: grid;
    place-content: center;
    aspect-ratio: 252 / 352;
    border: 2px dashed var(--line);
    color: var(--accent);
    font-size: 1.4rem;
  }

  section.bare .add {
    height: var(--target);
    aspect-ratio: auto;
  }

  .link {
    align-self: center;
  }
</style>
