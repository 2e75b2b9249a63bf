<!-- One story to correct: each passage under its pages, which have their own tools. -->
<script lang="ts">
  import type { Book, BookPart, Chapter, Passage, PictureBook } from '../../protocol';
  import type { Editor } from '../editor.svelte';
  import type { Media } from '../media.svelte';
  import { t } from '../messages';
  import Picture from '../Picture.svelte';
  import PageTools from './PageTools.svelte';

  interface Props {
    book: Book;
    chapter: Chapter;
    number: number;
    pictured: PictureBook | undefined;
    editor: Editor;
    media: Media;
    changed: () => void;
  }

  const { book, chapter, number, pictured, editor, media, changed }: Props = $props();

  const words = $derived(editor.words(chapter));
  const tellers = $derived(chapter.tellers.join(', '));
  const pages = $derived(pictured?.pages.filter((page) => page.chapter === number && page.spot) ?? []);
  const about = ({ teller, cards }: Passage): string =>
    [teller, ...cards.map(({ label }) => label[book.lang])].join(', ');

  function setText(index: number, text: string): void {
    editor.rewrite(chapter, { ...words, texts: words.texts.map((old, at) => (at === index ? text : old)) });
  }
</script>

{#snippet sheets(isOne: (part: BookPart) => boolean)}
  {#each pages.filter(({ part }) => isOne(part)) as page (page.spot)}
    <div class="row">
      <div class="thumbnail">
        {#if pictured && page.pictures[0]}<Picture book={pictured} picture={page.pictures[0]} {media} />{/if}
      </div>
      <div class="beside">
        <b>{page.part === 'whole' ? t.wholeStory : page.labels.join(', ')}</b>
        <PageTools story={chapter.id} spot={page.spot ?? ''} {page} {media} {changed} />
      </div>
    </div>
  {/each}
{/snippet}

<section class="panel stack">
  {#if book.chapters.length > 1}
    <label class="labelled">
      {t.chapterTitle(tellers)}
      <input
        class="field title"
        bind:value={() => words.title, (title) => editor.rewrite(chapter, { ...words, title })}
      />
    </label>
  {/if}
  {@render sheets((part) => part === 'whole')}
  {#each chapter.passages as passage, index (index)}
    {#if book.game === 'tale'}
      <hr />
      {@render sheets((part) => part === index)}
    {/if}
    <label class="labelled">
      {#if book.game === 'builder'}<small>{t.paragraphs}</small>{:else}<small>{passage.teller}</small>{/if}
      <textarea
        class="field"
        lang={book.lang}
        rows={book.game === 'builder' ? 8 : 3}
        aria-label={t.passage(about(passage))}
        placeholder={t.placeholder}
        bind:value={() => words.texts[index] ?? '', (text) => setText(index, text)}></textarea>
    </label>
    {#if book.game === 'builder'}{@render sheets((part) => typeof part === 'number')}{/if}
  {/each}
  {@render sheets((part) => part === 'ending')}
</section>

<style>
  .thumbnail {
    flex: none;
    width: 4.6rem;
    height: 4.6rem;
  }

  .thumbnail :global(img) {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .beside {
    min-width: 0;
  }

  hr {
    width: 100%;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
