<!-- A card's picture, or a drawing. -->
<script lang="ts">
  import type { BookPicture, PictureBook } from '../protocol';
  import { illustrationUrl } from '../ui/art';
  import type { Media } from './media.svelte';
  import { t } from './messages';

  const { book, picture, media }: { book: PictureBook; picture: BookPicture; media: Media } = $props();
</script>

{#if 'card' in picture}
  <img class="card" src={illustrationUrl(book.game, picture.card)} alt={picture.card.label[book.lang]} />
{:else}
  {const source = $derived(media.drawing(picture.drawing))}
  {#if source}<img class="drawing" src={source} alt={t.drawing} />{/if}
{/if}
