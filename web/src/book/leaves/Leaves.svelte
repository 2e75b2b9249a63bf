<!-- A book, a page at a time, which reads itself aloud. It is as high as its parent. -->
<script lang="ts">
  import '@fontsource/andika/400.css';
  import '@fontsource/andika/700.css';
  import './pages.css';
  import './turning.css';
  import { onMount, type Snippet, untrack } from 'svelte';
  import { narratorOf } from '../../narrator/narrator.svelte';
  import type { BookPage, PictureBook } from '../../protocol';
  import { keepAwake } from '../../ui/awake';
  import { notices } from '../../ui/notices.svelte';
  import type { Media } from '../media.svelte';
  import { t } from '../messages';
  import { narrate } from '../narration';
  import Leaf from './Leaf.svelte';
  import { PLACES, Recital, SIGNS } from './recital.js';

  interface Props {
    book: PictureBook;
    media: Media;
    /** It begins to read by itself. */
    eager?: boolean;
    /** In a corner of the page on show. */
    corner?: Snippet<[BookPage]>;
  }

  const { book, media, eager = false, corner }: Props = $props();

  let at = $state(0);
  let playing = $state(false);
  let holder: HTMLElement | undefined = $state();
  let listen: HTMLElement | undefined = $state();

  const last = $derived(book.pages.length - 1);
  const shown = $derived(book.pages[at]);
  /** The cover, and each story's pages. */
  const parts = $derived.by(() => {
    const starts = book.pages.flatMap(({ part }, index) => (part === 'whole' ? [index] : []));
    return starts.map((start, index) => ({ start, pages: book.pages.slice(start, starts[index + 1]) }));
  });
  const titleOf = ({ lines, teller }: BookPage): string =>
    [teller, lines[0]?.text].filter(Boolean).join('\u00a0· ');

  const recital = new Recital(new Audio(), {
    pages: () => book.pages,
    source: (voice) => media.voice(voice),
    show: (page, reading) => void ([at, playing] = [page, reading]),
    narrate: async (page, signal) => !!book.pages[page] && narrate(book, book.pages[page], signal),
    failed: () => notices.warn(t.voiceFailed),
  });

  onMount(() => {
    if (eager) {
      listen?.focus();
      recital.play();
    }
    return () => recital.pause();
  });

  $effect(() => {
    if (at > last) untrack(() => recital.turnTo(last));
  });
  $effect(() => (playing ? keepAwake() : undefined));
  $effect(() => {
    const next = playing && book.pages[at + 1]?.clips[0];
    if (next) void media.voice(next.voice);
  });

  function toggle(): void {
    narratorOf(book.game).hush();
    recital.toggle();
  }

  function turnByKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const dialog = target.closest('dialog');
    if (!target.closest('input, select, textarea') && (!dialog || dialog.contains(holder ?? null)))
      recital.turnByKey(event);
  }
</script>

<svelte:window onkeydown={turnByKey} />

{#snippet turn(step: number, label: string, path: string)}
  <button
    aria-label={label}
    aria-disabled={!book.pages[at + step]}
    data-repeats
    onclick={() => recital.turnTo(at + step)}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
  </button>
{/snippet}

<div class="leaves" bind:this={holder}>
  <article
    class={['picture-book turning', book.game]}
    lang={book.lang}
    {@attach (element) => recital.turnBySwipe(element)}
  >
    {#each parts as { start, pages } (start)}
      <svelte:element this={pages[0]?.chapter === null ? 'header' : 'section'}>
        {#each pages as page, index (index)}
          <Leaf {book} {page} place={PLACES[start + index - at + 1]} {media} />
        {/each}
      </svelte:element>
    {/each}
  </article>
  {#if shown && !playing}<div class="corner">{@render corner?.(shown)}</div>{/if}
  <div class="book-controls">
    {@render turn(-1, t.previous, 'M14 5l-7 7 7 7')}
    <button
      class="listen"
      bind:this={listen}
      onpointerdown={() => narratorOf(book.game).prepare(book.lang)}
      onclick={toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={playing ? SIGNS.pause : SIGNS.play} /></svg>
      {playing ? t.pause : t.listen}
    </button>
    {@render turn(1, t.next, 'M10 5l7 7-7 7')}
    <div class={['place', { menu: parts.length > 1 }]}>
      <output aria-live={playing ? 'off' : 'polite'}>{at + 1} / {last + 1}</output>
      {#if parts.length > 1}
        <select
          aria-label={t.goTo}
          bind:value={
            () => parts.filter(({ start }) => start <= at).pop()?.start, (start) => recital.turnTo(start ?? 0)
          }
        >
          {#each parts as { start, pages } (start)}
            <option value={start}>{pages[0] && titleOf(pages[0])}</option>
          {/each}
        </select>
      {/if}
    </div>
  </div>
</div>

<style>
  .leaves {
    position: relative;
    display: grid;
    grid-template: 1fr auto / 100%;
    gap: 0.6rem;
    height: 100%;
    isolation: isolate;
  }

  .book-controls {
    gap: min(0.6em, 1.4vw);
    font-size: min(1rem, 4.3vw);
  }

  .corner {
    position: absolute;
    z-index: 3;
    right: 0.3rem;
    bottom: 5.4rem;
  }

  .place {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    height: 2.9em;
  }

  .menu::after {
    border: 0.3em solid transparent;
    border-top-color: currentColor;
    border-bottom: 0;
    content: '';
  }

  .menu:has(:focus-visible) {
    outline: 0.18rem solid var(--text);
  }

  /* The page's number is its face. */
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    background: var(--panel);
    opacity: 0;
    cursor: pointer;
  }
</style>
