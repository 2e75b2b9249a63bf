<!-- A card of either game, as wide as its parent. -->
<script lang="ts">
  import '@fontsource/andika/400.css';
  import '@fontsource/andika/700.css';
  import BuilderCard from '../builder-kit/Card.svelte';
  import { locale } from '../i18n/locale.svelte';
  import type { GameKind } from '../protocol';
  import type { Face } from '../ui/art';
  import TaleCard from '../ui/TaleCard.svelte';

  const { game, card }: { game: GameKind; card: Face } = $props();
</script>

{#if game === 'tale'}
  <TaleCard {card} />
{:else}
  <span class="builder"><BuilderCard {card} /><span class="unseen">{card.label[locale.lang]}</span></span>
{/if}

<style>
  .builder {
    position: relative;
    display: block;
    border-radius: 7% / 5%;
    box-shadow: 0 0.15rem 0.5rem #0005;
    font-family: Andika, system-ui, sans-serif;
  }
</style>
