<!-- A book that is being corrected: its title, then each story. -->
<script lang="ts">
  import type { Book, PictureBook } from '../../protocol';
  import type { Editor } from '../editor.svelte';
  import type { Media } from '../media.svelte';
  import { t } from '../messages';
  import ChapterForm from './ChapterForm.svelte';

  interface Props {
    book: Book;
    /** Its words can be corrected before its pages have come. */
    pictured: PictureBook | undefined;
    editor: Editor;
    media: Media;
    changed: () => void;
  }

  const { book, pictured, editor, media, changed }: Props = $props();
</script>

<article class={['stack', book.game]}>
  <label class="labelled">
    {t.title}
    <input class="field title" bind:value={() => editor.title, (title) => editor.retitle(title)} />
  </label>
  {#each book.chapters as chapter, number (number)}
    <ChapterForm {book} {chapter} {number} {pictured} {editor} {media} {changed} />
  {/each}
</article>

<style>
  article {
    gap: 1rem;
    width: min(48rem, 100%);
    margin: auto;
  }

  .builder :global(.field) {
    font-family: Andika, system-ui, sans-serif;
  }

  article :global(.title) {
    font-size: clamp(1.2rem, 4vw, 1.7rem);
    font-weight: 700;
  }
</style>
