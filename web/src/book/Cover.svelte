<script lang="ts">
  import { regional } from '../i18n/locale.svelte';
  import type { Book } from '../protocol';
  import Fan from '../shelf/Fan.svelte';
  import type { Editor } from './editor.svelte';
  import { byline, PRINTED, t } from './messages';

  const { book, editor }: { book: Book; editor: Editor } = $props();

  const { game, lang, chapters } = $derived(book);
  const tellers = $derived([...new Set(chapters.flatMap(({ tellers }) => tellers))]);
  /** Characters first, as on any storybook. */
  const cards = $derived.by(() => {
    const all = chapters.flatMap(({ passages }) => passages.flatMap(({ cards }) => cards));
    return [
      ...all.filter(({ kind }) => kind === 'character'),
      ...all.filter(({ kind }) => kind !== 'character'),
    ];
  });
</script>

<header class={game}>
  {#if editor.writing}
    <input
      class="field"
      bind:value={() => editor.title, (title) => editor.retitle(title)}
      aria-label={t.title}
    />
  {:else}
    <h1 {lang} dir="auto">{book.title}</h1>
  {/if}
  <div class="fan"><Fan {game} {cards} /></div>
  <p {lang}>
    {PRINTED[lang].toldBy}
    <strong>{byline(tellers, lang)}</strong>
    {new Date(book.date).toLocaleDateString(regional(lang), { dateStyle: 'long' })}
  </p>
</header>

<style>
  header {
    display: flex;
    flex-direction: column;
    gap: 1.3rem;
    align-items: center;
    padding: clamp(2rem, 7vw, 3rem) clamp(1.6rem, 6vw, 3rem);
    border-radius: 0.3rem 1rem 1rem 0.3rem;
    outline: 3px double var(--gilt);
    outline-offset: -0.9rem;
    background: radial-gradient(90% 70% at 50% 55%, #8f2a42, #4a1436 70%, #2f0e2c);
    box-shadow: var(--shadow);
    color: #f6e2ab;
    text-align: center;
  }

  .builder {
    outline: 0.3rem solid #fff;
    background:
      radial-gradient(75% 26% at 15% 100%, #bfe595 99%, #0000),
      radial-gradient(80% 34% at 85% 100%, #d8efb4 99%, #0000), linear-gradient(#a9dcff, #fff6dc 75%);
    color: var(--pen);
  }

  h1,
  .field {
    max-width: 100%;
    font-size: clamp(1.9rem, 6vw, 3rem);
    font-weight: 700;
    text-align: center;
  }

  .field {
    font-size: clamp(1.3rem, 5vw, 2.2rem);
  }

  .fan {
    width: min(19rem, 100%);
  }

  strong {
    display: block;
    margin-bottom: 0.4rem;
    font-size: 1.4rem;
    line-height: 1.2;
  }
</style>
