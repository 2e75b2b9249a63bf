<!-- A storybook, with the ways to save it and, for its owner, to write in it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Leftovers from '../drafts/Leftovers.svelte';
  import { regional } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import type { Book } from '../protocol';
  import { downloadWork } from '../shelf/api';
  import { t as shelf } from '../shelf/messages';
  import type { Opened } from '../shelf/opened.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import Ownership from '../shelf/Ownership.svelte';
  import { localPaper } from '../shelf/paper';
  import { Task } from '../shelf/task.svelte';
  import ChapterPage from './ChapterPage.svelte';
  import Cover from './Cover.svelte';
  import { Editor } from './editor.svelte';
  import { t } from './messages';

  interface Props {
    opened: Opened;
    book: Book;
    /** Grows when the book's stories are known to have changed. */
    writings?: number;
    deleted: () => void;
  }

  const { opened, book, writings = 0, deleted }: Props = $props();

  const RELOAD_AFTER = 250;
  const task = new Task();
  const editor = untrack(() => new Editor(opened, () => book));
  const several = $derived(book.chapters.length > 1);
  const reloadsDue = $derived(editor.writing ? 0 : writings);

  // Not while it is being corrected: the field that is typed in is never rewritten.
  $effect(() => {
    if (reloadsDue === 0) return;
    const timer = setTimeout(() => void opened.load(), RELOAD_AFTER);
    return () => clearTimeout(timer);
  });

  function save(format: 'pdf' | 'txt', chapter?: number): void {
    const title = book.chapters[chapter ?? -1]?.title ?? book.title;
    const only: Record<string, string> = chapter === undefined ? {} : { chapter: String(chapter) };
    const date = new Date(book.date).toLocaleDateString(regional(book.lang), { dateStyle: 'long' });
    void task.run(() =>
      downloadWork(opened.source, `${title}.${format}`, { format, paper: localPaper(), date, ...only }),
    );
  }
</script>

<div class="reader stack">
  <div class={['tools stack', { writing: editor.writing }]}>
    <div class="wrapping">
      <button
        class="button primary"
        aria-busy={task.busy}
        onclick={() => (editor.writing ? task.run(() => editor.save()) : save('pdf'))}
      >
        {editor.writing ? shelf.save : t.pdf}
      </button>
      {#if opened.item}
        <button class="button" onclick={() => (editor.writing ? editor.end() : editor.begin())}>
          {editor.writing ? common.cancel : t.write}
        </button>
      {/if}
      {#if !editor.writing}
        <button class="button" onclick={() => save('txt')}>{t.text}</button>
        <Ownership {opened} {deleted} />
      {/if}
    </div>
    <Outcome {task} />
  </div>
  {#if opened.item}<Leftovers place={opened.item.id} title={t.chapterMissing} />{/if}
  <article class={['stack', book.game]}>
    <Cover {book} {editor} />
    {#each book.chapters as chapter, index (index)}
      <ChapterPage
        {book}
        {chapter}
        titled={several}
        words={editor.writing ? editor.words(chapter) : undefined}
        edit={(words) => editor.rewrite(chapter, words)}
      >
        {#if several && !editor.writing}
          <button class="link" onclick={() => save('pdf', index)}>
            {t.chapterPdf(chapter.tellers.join(', '))}
          </button>
        {/if}
      </ChapterPage>
    {/each}
  </article>
</div>

<style>
  .reader {
    gap: 1rem;
    width: min(48rem, 100%);
    margin: auto;
  }

  .wrapping > :global(.button) {
    flex: 1 1 auto;
  }

  .writing {
    position: sticky;
    z-index: 5;
    top: 0;
    margin: -0.5rem -1rem;
    padding: 0.5rem 1rem;
    background: var(--ground);
  }

  article {
    --paper: #fbf3df;
    --pen: #2b1a12;
    --flourish: #7a1f33;
    --rule: #cdb88c;

    gap: 1rem;
  }

  .builder {
    --paper: #fffaf0;
    --pen: #2a2540;
    --flourish: #1b68bd;
    --rule: #a9c8e8;

    font-family: Andika, system-ui, sans-serif;
  }

  .link {
    align-self: center;
    color: var(--flourish);
  }
</style>
