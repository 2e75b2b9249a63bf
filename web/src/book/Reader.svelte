<!-- A storybook, with the ways to save it and, for its owner, to write in it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { regional } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import type { Story, StoryCorrection } from '../protocol';
  import { downloadWork } from '../shelf/api';
  import { t as shelf } from '../shelf/messages';
  import type { Opened } from '../shelf/opened.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import Ownership from '../shelf/Ownership.svelte';
  import { localPaper } from '../shelf/paper';
  import { Task } from '../shelf/task.svelte';
  import { recall, remember } from '../storage';
  import ChapterPage from './ChapterPage.svelte';
  import Cover from './Cover.svelte';
  import { t } from './messages';

  type Draft = Omit<StoryCorrection, 'revision'>;

  const { opened, story, deleted }: { opened: Opened; story: Story; deleted: () => void } = $props();

  const task = new Task();
  /** A reload closes the book, and must not take what was being written. */
  const draftKey = untrack(() => `book.${opened.item?.id}`);
  let draft = $state(recall<Draft | null>(draftKey, null));
  const several = $derived(story.chapters.length > 1);

  $effect(() => {
    if (opened.item) remember(draftKey, draft);
  });

  function write(): void {
    const chapters = story.chapters.map(({ title, passages }) => ({
      title,
      texts: passages.map(({ text }) => text),
    }));
    draft = { title: story.title, chapters };
  }

  function save(format: 'pdf' | 'txt', chapter?: number): void {
    const title = story.chapters[chapter ?? -1]?.title ?? story.title;
    const only: Record<string, string> = chapter === undefined ? {} : { chapter: String(chapter) };
    const date = new Date(story.date).toLocaleDateString(regional(story.lang), { dateStyle: 'long' });
    void task.run(() =>
      downloadWork(opened.source, `${title}.${format}`, { format, paper: localPaper(), date, ...only }),
    );
  }
</script>

<div class="reader stack">
  <div class={['tools stack', { writing: draft }]}>
    <div class="wrapping">
      <button
        class="button primary"
        aria-busy={task.busy}
        onclick={() =>
          draft
            ? task.run(
                () => opened.save({ ...draft }),
                () => (draft = null),
              )
            : save('pdf')}
      >
        {draft ? shelf.save : t.pdf}
      </button>
      {#if opened.item}
        <button class="button" onclick={() => (draft ? (draft = null) : write())}>
          {draft ? common.cancel : t.write}
        </button>
      {/if}
      {#if !draft}
        <button class="button" onclick={() => save('txt')}>{t.text}</button>
        <Ownership {opened} {deleted} />
      {/if}
    </div>
    <Outcome {task} />
  </div>
  <article class={['stack', story.game]}>
    <Cover {story} bind:draft />
    {#each story.chapters as chapter, index (index)}
      <ChapterPage
        {story}
        {chapter}
        titled={several}
        words={draft?.chapters[index]}
        edit={(words) => draft && (draft.chapters[index] = words)}
      >
        {#if several && !draft}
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
