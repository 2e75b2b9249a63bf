<!-- One page. `crates/print/src/book/files/markup.rs` writes the same elements. -->
<script lang="ts">
  import type { BookPage, PictureBook } from '../../protocol';
  import type { Media } from '../media.svelte';
  import Picture from '../Picture.svelte';

  interface Props {
    book: PictureBook;
    page: BookPage;
    /** Only the page on show and its neighbours have one, and they alone load their pictures. */
    place: string | undefined;
    media: Media;
  }

  const { book, page, place, media }: Props = $props();

  const heading = $derived(page === book.pages[0] ? 'h1' : 'h2');
</script>

<div class={['page', page.look, place]}>
  {#if place && page.pictures.length > 0}
    <div class="pictures">
      {#each page.pictures as picture, at (at)}
        <div class="picture"><Picture {book} {picture} {media} /></div>
      {/each}
    </div>
  {/if}
  <div class="lines">
    {#each page.lines as { role, text }, at (at)}
      <svelte:element this={role === 'title' ? heading : 'p'} class={role} dir="auto">
        {`${text} `}
      </svelte:element>
    {/each}
  </div>
</div>
