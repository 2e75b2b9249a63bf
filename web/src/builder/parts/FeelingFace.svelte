<!-- How a story ended: a picture card, or a card made for a feeling that the teller named. -->
<script lang="ts">
  import type { BuilderFeeling } from '../../protocol';
  import { t } from '../messages';
  import Face from './Face.svelte';
  import Picture from '../../builder-kit/Picture.svelte';

  const { feeling }: { feeling: BuilderFeeling | null } = $props();
</script>

{#if feeling?.type === 'picture'}
  <Face card={feeling.card} />
{:else}
  <span class={['card', { empty: !feeling }]}>
    <span class="inside">
      <Picture name={feeling ? 'speech-balloon' : 'thinking-face'} size="50cqw" />
      <span class="words">{feeling ? feeling.words || t.otherFeeling : t.atTheEnd}</span>
    </span>
  </span>
{/if}

<style>
  .card {
    display: block;
    aspect-ratio: 252 / 352;
    border: 4px solid var(--feeling);
    border-radius: 9% / 6.5%;
    background: var(--page);
    container-type: size;
  }
  .empty {
    border-style: dashed;
  }
  .inside {
    display: grid;
    place-items: center;
    align-content: center;
    gap: 6cqw;
    height: 100%;
    padding: 4cqw;
    font-size: max(0.8rem, 11cqw);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* What a small card has no room for is left out, not shrunk: the gallery writes it out below. */
  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  @container (max-width: 88px) {
    .card:not(.empty) .words {
      display: none;
    }
  }
  @container (min-width: 130px) {
    .words {
      -webkit-line-clamp: 5;
      line-clamp: 5;
    }
  }
</style>
