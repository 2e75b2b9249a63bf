<!-- The cards that a story was told from. -->
<script lang="ts">
  import Card from '../../builder-kit/Card.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import type { TranscribedStory } from '../../protocol';

  const { cards }: Pick<TranscribedStory, 'cards'> = $props();
</script>

<ul>
  {#each cards as card, index (index)}
    <li title={card.label[locale.lang]}>
      <Card {card} tile /><span class="unseen">{card.label[locale.lang]}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: 5px;
  }
  li {
    flex: 0 1 64px;
    position: relative;
  }
</style>
