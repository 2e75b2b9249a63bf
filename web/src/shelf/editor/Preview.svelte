<!-- Cards that are about to be added. -->
<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import { common } from '../../i18n/messages';
  import type { Card, GameKind } from '../../protocol';
  import AnyCard from '../AnyCard.svelte';
  import { KINDS } from '../built-in';
  import { t } from './messages';

  /** `skipped` is how many others the deck has already. */
  const { game, cards, skipped }: { game: GameKind; cards: Card[]; skipped: number } = $props();

  const DRAWN = 12;
  const kinds = $derived(
    KINDS[game].map((kind) => ({ kind, ofKind: cards.filter((card) => card.kind === kind) })),
  );
</script>

{#each kinds.filter(({ ofKind }) => ofKind.length > 0) as { kind, ofKind } (kind)}
  <h3>{common.kinds[kind]} <small>{ofKind.length}</small></h3>
  <ul class="bare card-grid">
    {#each ofKind.slice(0, DRAWN) as card, index (index)}<li><AnyCard {game} {card} /></li>{/each}
  </ul>
  {#if ofKind.length > DRAWN}
    <details>
      <summary>{t.andMore(ofKind.length - DRAWN)}</summary>
      {ofKind
        .slice(DRAWN)
        .map(({ label }) => label[locale.lang] || t.blank)
        .join(' · ')}
    </details>
  {/if}
{/each}
{#if skipped > 0}<p class="soft">{t.already(skipped)}</p>{/if}

<style>
  h3 {
    font-size: 1.1rem;
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(clamp(5rem, 14vw, 6.6rem), 1fr));
  }
</style>
