<script lang="ts">
  import { HAS_SERVER } from '../../net/host';
  import { SAMPLES } from '../../ui/samples';
  import TaleCard from '../../ui/TaleCard.svelte';
  import { taleRules } from './tale-rules';
</script>

<article class="stack">
  <h2>{taleRules.title}</h2>
  {#each taleRules.chapters.filter(({ needsServer }) => HAS_SERVER || !needsServer) as { title, text, cards, example } (title)}
    <section class="stack">
      <h3>{title}</h3>
      {#each text as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      {#if cards}
        <figure class={{ panel: example }}>
          {#each cards as name (name)}
            <div class={{ large: name === 'ending' }}><TaleCard card={SAMPLES[name]} /></div>
          {/each}
          {#if example}<figcaption>{example}</figcaption>{/if}
        </figure>
      {/if}
    </section>
  {/each}
</article>

<style>
  article {
    gap: 1.5rem;
  }

  h3 {
    color: var(--accent);
    font-size: 1.3rem;
  }

  figure {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    align-items: center;
    justify-content: center;
  }

  figure div {
    width: clamp(5.5rem, 17vw, 8.2rem);
  }

  figure .large {
    width: 11rem;
  }

  figcaption {
    flex: 1 1 12rem;
    color: var(--soft);
  }
</style>
