<!-- A book or one of its stories as a file, for the device's share sheet where it has one. -->
<script lang="ts">
  import type { Book, PictureBook } from '../protocol';
  import { fetchFile, linkOf, type Made, pathOf, save, type Source } from '../shelf/api';
  import { t as shelf } from '../shelf/messages';
  import Outcome from '../shelf/Outcome.svelte';
  import { localPaper } from '../shelf/paper';
  import { Task } from '../shelf/task.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte';
  import { dateOf } from './home';
  import { t } from './messages';

  interface Props {
    source: Source;
    book: Book;
    pictured: PictureBook | undefined;
    onclose: () => void;
  }

  const { source, book, pictured, onclose }: Props = $props();

  const KINDS = {
    html: { format: 'html' },
    pdf: { format: 'pdf' },
    booklet: { format: 'pdf', layout: 'booklet' },
    worksheet: { format: 'pdf', layout: 'worksheet' },
    epub: { format: 'epub' },
    txt: { format: 'txt' },
  };
  type Kind = keyof typeof KINDS;

  const task = new Task();
  /** By its id: the book may gain or lose a story while this is open. */
  let only = $state('');
  /** A share sheet opens only just after a tap, and a long book takes longer than that to make. */
  let ready: { made: Made; file: File } | undefined = $state.raw();

  const chapter = $derived(book.chapters.findIndex(({ id }) => id === only));
  const speaks = $derived(
    pictured?.pages.some((page) => page.clips.length > 0 && (!only || page.chapter === chapter)),
  );

  function make(kind: Kind): void {
    const query = new URLSearchParams({
      ...KINDS[kind],
      paper: localPaper(),
      date: dateOf(book),
      ...(only && { story: only }),
    });
    const story = book.chapters[chapter];
    const title = story ? `${story.title} (${story.tellers.join(', ')})` : book.title;
    const name = `${title.replace(/[\\/:*?"<>|\s]+/g, ' ').trim()}${t.suffixes[kind] ?? ''}.${KINDS[kind].format}`;
    void task.run(
      () => fetchFile(`${pathOf(source)}/file?${query}`, linkOf(source)),
      (made) => {
        const file = new File([made.file], name, { type: made.file.type.split(';')[0] });
        if (navigator.canShare?.({ files: [file] })) ready = { made, file };
        else keep(made, name);
      },
    );
  }

  function keep(made: Made, name: string): void {
    save({ value: made }, name);
    onclose();
  }

  async function share({ made, file }: NonNullable<typeof ready>): Promise<void> {
    try {
      await navigator.share({ files: [file] });
      if (made.missing) notices.warn(shelf.missingCharacters(made.missing));
      onclose();
    } catch (error) {
      // Some browsers offer to share a kind of file, and then refuse it.
      if ((error as Error).name === 'NotAllowedError') keep(made, file.name);
    }
  }
</script>

<Dialog title={t.send} {onclose}>
  {#if ready}
    {const made = $derived(ready)}
    <p role="status">{t.ready(made.file.name)}</p>
    <button class="button primary" {@attach (button) => button.focus()} onclick={() => share(made)}>
      {t.share}
    </button>
    <button class="button" onclick={() => keep(made.made, made.file.name)}>{t.keep}</button>
  {:else}
    {#if book.chapters.length > 1 || only}
      <label class="labelled">
        {t.which}
        <select class="field" bind:value={only}>
          <option value="">{t.wholeBook}</option>
          {#each book.chapters as { id, title, tellers } (id)}
            <option value={id}>{tellers.join(', ')}&nbsp;· {title}</option>
          {/each}
        </select>
        <small>{only ? t.alone : t.everyone}</small>
      </label>
    {/if}
    {#each Object.keys(KINDS) as Kind[] as kind (kind)}
      {const [name, about] = $derived(t.kinds[kind === 'html' && speaks ? 'talking' : kind])}
      <button
        class={['button', { primary: kind === 'html' }]}
        aria-busy={task.busy}
        aria-label={name}
        aria-describedby="about-{kind}"
        onclick={() => make(kind)}
      >
        {name}<span id="about-{kind}">{about}</span>
      </button>
    {/each}
    <Outcome {task} />
  {/if}
</Dialog>

<style>
  .button:has(span) {
    flex-direction: column;
    gap: 0.15em;
    align-items: start;
    padding-block: 0.5em;
    text-align: start;
  }

  span {
    font-size: 0.85em;
    font-weight: 400;
  }
</style>
