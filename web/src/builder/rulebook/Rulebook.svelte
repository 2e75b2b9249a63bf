<script lang="ts">
  import { common } from '../../i18n/messages';
  import { BUILDER_SAMPLES } from '../../ui/samples';
  import Card from '../../builder-kit/Card.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Pips from '../parts/Pips.svelte';
  import { t } from './messages';

  const EXAMPLE = Object.values(BUILDER_SAMPLES);
  const chapters = $derived([
    { ...t.draft, variants: t.draftVariants },
    { ...t.deal, variants: t.dealVariants },
    { ...t.telling, variants: t.tellingVariants },
    { ...t.adult, variants: [] },
    { ...t.teaching, variants: [] },
  ]);
</script>

<div class="stack book">
  <p>{t.intro}</p>
  <h3>{t.parts}</h3>
  <ol class="example">
    {#each EXAMPLE as card, index (card.kind)}
      <li>
        <Card {card} /><span class="die"><Pips face={index + 1} /></span><span class="unseen">
          {common.kinds[card.kind]}
        </span>
      </li>
    {/each}
  </ol>
  <p class="story">{t.example}</p>
  {#each chapters as { title, steps, variants } (title)}
    <h3>{title}</h3>
    <ul class="stack">
      {#each steps as [picture, text] (picture)}<li class="step">
          <Picture name={picture} size={52} />{text}
        </li>{/each}
    </ul>
    {#if variants.length}
      <ul class="stack variants" aria-label={t.variants}>
        {#each variants as variant (variant)}<li>{variant}</li>{/each}
      </ul>
    {/if}
  {/each}
</div>

<style>
  .book {
    max-width: 46rem;
    margin: auto;
  }
  h3 {
    margin-top: 14px;
    color: var(--character);
    font-size: 1.45rem;
  }
  .example {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 1.5%;
  }
  .die {
    display: block;
    width: 36%;
    margin: 6px auto 0;
  }
  .story {
    color: var(--soft-pen);
    text-align: center;
  }
  .step {
    display: flex;
    gap: 14px;
    align-items: center;
  }
  .variants {
    padding: 12px 16px;
    border-radius: 16px;
    background: var(--sand);
  }
</style>
