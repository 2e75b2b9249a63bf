<!-- A storybook, with the ways to send it and, for its owner, to write in it. -->
<script lang="ts">
  import { type Snippet, tick, untrack } from 'svelte';
  import Leftovers from '../drafts/Leftovers.svelte';
  import { common } from '../i18n/messages';
  import type { Trouble } from '../i18n/problems';
  import type { Book, PictureBook } from '../protocol';
  import { t as shelf } from '../shelf/messages';
  import type { Opened } from '../shelf/opened.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import Ownership from '../shelf/Ownership.svelte';
  import { Task } from '../shelf/task.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import BookForm from './edit/BookForm.svelte';
  import { Editor } from './editor.svelte';
  import { dateOf, shelved } from './home';
  import Leaves from './leaves/Leaves.svelte';
  import { Media } from './media.svelte';
  import { t } from './messages';
  import SendDialog from './SendDialog.svelte';

  interface Props {
    opened: Opened;
    book: Book;
    /** Grows when the book's stories are known to have changed. */
    writings?: number;
    deleted: () => void;
    /** More buttons, beside its own. */
    children?: Snippet;
  }

  const { opened, book, writings = 0, deleted, children }: Props = $props();

  const RELOAD_AFTER = 250;
  const task = new Task();
  const editor = untrack(() => new Editor(opened, () => book));
  const home = untrack(() => shelved(opened.source));
  const media = new Media(home);
  const reloadsDue = $derived(editor.writing ? 0 : writings);
  let pictured: PictureBook | undefined = $state.raw();
  let trouble: Trouble | undefined = $state.raw();
  let sending = $state(false);
  let reader: HTMLElement | undefined = $state();

  // Not while it is being corrected: the field that is typed in is never rewritten.
  $effect(() => {
    if (reloadsDue === 0) return;
    const timer = setTimeout(() => void opened.load(), RELOAD_AFTER);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const [asked, date] = [book, dateOf(book)];
    void untrack(() => home.pages(date)).then((answer) => {
      if (asked === book) [pictured, trouble] = [answer.value ?? pictured, answer.trouble];
    });
  });

  /** `chapter` is the one whose title is to be chosen, or null for the book's own. */
  async function edit(chapter: number | null): Promise<void> {
    editor.begin();
    await tick();
    const titles = reader?.querySelectorAll('input.title') ?? [];
    (titles[chapter === null || titles.length === 1 ? 0 : chapter + 1] as HTMLInputElement).select();
  }
</script>

<div class="reader stack" bind:this={reader}>
  {#if opened.item}<Leftovers place={opened.item.id} title={t.chapterMissing} />{/if}
  {#if editor.writing}
    <div class="writing stack">
      <div class="wrapping">
        <button class="button primary" aria-busy={task.busy} onclick={() => task.run(() => editor.save())}>
          {shelf.save}
        </button>
        <button class="button" onclick={() => editor.end()}>{common.cancel}</button>
      </div>
      <Outcome {task} />
    </div>
    <BookForm {book} {pictured} {editor} {media} changed={() => opened.load()} />
  {:else}
    {#if trouble}
      <Outcome task={{ trouble }} />
      <button class="button" onclick={() => opened.load()}>{t.again}</button>
    {/if}
    <div class="stage">
      {#if pictured}
        <Leaves book={pictured} {media}>
          {#snippet corner({ part, chapter })}
            {#if opened.item && part === 'whole'}
              <button class="button retitle" onclick={() => edit(chapter)}>
                <Glyph name="pencil" /><span>{t.chooseTitle}</span>
              </button>
            {/if}
          {/snippet}
        </Leaves>
      {/if}
    </div>
    <div class="wrapping">
      <button class="button" onclick={() => (sending = true)}>{t.send}</button>
      {@render children?.()}
      {#if opened.item}<button class="button" onclick={() => editor.begin()}>{t.write}</button>{/if}
      <Ownership {opened} {deleted} />
    </div>
  {/if}
</div>
{#if sending}
  <SendDialog source={opened.source} {book} {pictured} onclose={() => (sending = false)} />
{/if}

<style>
  .stage {
    height: max(17rem, 100dvh - 7.6rem);
  }

  .wrapping > :global(.button) {
    flex: 1 1 8.5rem;
    padding-inline: 0.5em;
  }

  .retitle {
    margin-right: 0.7rem;
    padding-inline: 0.7em;
    border-radius: 2rem;
  }

  /* On a phone its words would hide the cover. */
  @media (max-width: 32rem) {
    .retitle span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  .writing {
    position: sticky;
    z-index: 5;
    top: 0;
    margin: -0.5rem -1rem;
    padding: 0.5rem 1rem;
    background: var(--ground);
  }
</style>
