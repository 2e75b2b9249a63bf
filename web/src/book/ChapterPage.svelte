<!-- One story: each passage beside its cards, then the ending or the hero's feeling. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Book, Chapter, ChapterWords, Passage } from '../protocol';
  import AnyCard from '../shelf/AnyCard.svelte';
  import type { Face } from '../ui/art';
  import { byline, PRINTED, t } from './messages';

  interface Props {
    book: Book;
    chapter: Chapter;
    /** A book of one story has its title on the cover alone. */
    titled: boolean;
    /** While it is being corrected. */
    words: ChapterWords | undefined;
    edit: (words: ChapterWords) => void;
    children: Snippet;
  }

  const { book, chapter, titled, words, edit, children }: Props = $props();

  const { game, lang } = $derived(book);
  const tellers = $derived(byline(chapter.tellers, lang));
  const about = ({ teller, cards }: Passage): string =>
    [teller, ...cards.map(({ label }) => label[lang])].join(', ');
  const interruptions = ({ interrupters = [] }: Passage): string =>
    interrupters.map(PRINTED[lang].interruptedBy).join('\u00a0· ');
  const inLang = <Card extends Face>(card: Card): Card => ({
    ...card,
    label: { fr: card.label[lang], en: card.label[lang] },
  });

  function setText(index: number, text: string): void {
    if (words) edit({ ...words, texts: words.texts.map((old, at) => (at === index ? text : old)) });
  }
</script>

<section class={game}>
  {#if titled}
    <header>
      {#if words}
        <input
          class="field"
          bind:value={() => words.title, (title) => edit({ ...words, title })}
          aria-label={t.chapterTitle(tellers)}
        />
      {:else}
        <h2 {lang} dir="auto">{chapter.title}</h2>
      {/if}
      <p {lang}>{PRINTED[lang].toldBy} {tellers}</p>
    </header>
  {/if}
  {#each chapter.passages as passage, index (index)}
    {const note = $derived(interruptions(passage))}
    <div
      class={[
        'passage',
        { right: index % 2 === 1, pair: passage.cards.length === 2, strip: passage.cards.length > 2 },
      ]}
    >
      {#if passage.cards.length > 0}
        <ul class="bare">
          {#each passage.cards as card, at (at)}<li><AnyCard {game} card={inLang(card)} /></li>{/each}
        </ul>
      {/if}
      <div class="words">
        {#if note && !passage.text}
          <p class="teller" {lang}>{note}</p>
        {:else if chapter.tellers.length > 1 && passage.teller !== chapter.passages[index - 1]?.teller}
          <p class="teller">{passage.teller}</p>
        {/if}
        {#if words}
          <textarea
            class="field"
            {lang}
            rows={passage.cards.length > 2 ? 8 : 4}
            aria-label={t.passage(about(passage))}
            placeholder={t.placeholder}
            bind:value={() => words.texts[index] ?? '', (text) => setText(index, text)}></textarea>
        {:else if passage.text}
          <p class="text" {lang} dir="auto">{passage.text}</p>
        {:else}
          <div class="lines"></div>
        {/if}
        {#if note && passage.text}<p class="note" {lang}>{note}</p>{/if}
      </div>
    </div>
  {/each}
  {#if chapter.ending}<figure><AnyCard {game} card={inLang(chapter.ending)} /></figure>{/if}
  {#if chapter.ending || game === 'builder'}<p class="end" {lang}>{PRINTED[lang].end}</p>{/if}
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 1.4rem;
    padding: clamp(1.2rem, 6vw, 3.2rem) clamp(1rem, 6vw, 3.5rem);
    border-radius: 0.3rem 1rem 1rem 0.3rem;
    background: linear-gradient(90deg, #0002, #0000 1rem) var(--paper);
    box-shadow: var(--shadow);
    color: var(--pen);
  }

  section :global(:focus-visible) {
    outline-color: var(--pen);
  }

  header,
  .end {
    text-align: center;
  }

  h2,
  .end {
    color: var(--flourish);
    font-size: 1.8rem;
    font-weight: 700;
  }

  .passage {
    display: flow-root;
  }

  ul {
    display: flex;
    float: left;
    gap: 0.4rem;
    margin: 0 clamp(0.9rem, 3vw, 1.8rem) 0.3rem 0;
    rotate: -2deg;
  }

  .right ul {
    float: right;
    margin: 0 0 0.3rem clamp(0.9rem, 3vw, 1.8rem);
    rotate: 2deg;
  }

  li {
    width: clamp(5.6rem, 22vw, 8.4rem);
  }

  .strip ul {
    flex-wrap: wrap;
    float: none;
    justify-content: center;
    margin: 0 0 1.2rem;
    rotate: none;
  }

  .strip li {
    width: clamp(5.1rem, 15vw, 7.7rem);
  }

  /* Beside two cards, a phone has room for one word to a line. */
  @media (max-width: 32rem) {
    .pair ul {
      float: none;
      justify-content: center;
      margin: 0 0 1.2rem;
    }
  }

  .teller {
    color: var(--flourish);
    font-size: 0.85rem;
    font-weight: 700;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  .text {
    font-size: clamp(1.1rem, 3vw, 1.3rem);
    line-height: 1.5;
    white-space: pre-line;
    hyphens: auto;
  }

  .note {
    margin-top: 0.2rem;
    color: var(--flourish);
    font-size: 0.9rem;
  }

  /* Children who are learning to read stumble on a cut word. */
  .builder .text {
    hyphens: none;
  }

  .words:not(:has(.text)) {
    display: flow-root;
  }

  .lines {
    height: 6.3rem;
    background: linear-gradient(#0000 calc(100% - 1px), var(--rule) 0) 0 0 / 100% 2.1rem;
  }

  .field {
    border-color: var(--rule);
    background: #fff;
  }

  figure {
    width: 13rem;
    margin: auto;
  }

  .builder figure {
    width: 8.5rem;
  }
</style>
