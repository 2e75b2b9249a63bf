import { untrack } from 'svelte';
import { onErased } from '../drafts/erased.svelte';
import type { Answer } from '../net/api';
import type { Book, Chapter, ChapterWords, ShelfItem } from '../protocol';
import { refused } from '../shelf/api';
import type { Opened } from '../shelf/opened.svelte';
import { type Corrections, NO_CORRECTIONS, retitled, rewritten, wordsOf } from './corrections';
import { bookDrafts, resumeCorrections, storeCorrections, storedCorrections } from './stored-corrections';

/** A child who is still typing can move the book on between its reload and the next try. */
const MOST_TRIES = 8;

/** Writes in an open book, and keeps what is written until it is saved. Make it in a component. */
export class Editor {
  readonly #opened: Opened;
  readonly #book: () => Book;
  readonly #corrections = $derived.by(() => this.#stored());

  constructor(opened: Opened, book: () => Book) {
    [this.#opened, this.#book] = [opened, book];
    $effect.pre(() => {
      book();
      untrack(() => this.#refit());
    });
    $effect(() => bookDrafts.onChangeElsewhere((id) => id === opened.item?.id && void opened.load()));
    $effect(() => onErased(() => void opened.load()));
  }

  get writing(): boolean {
    return this.#corrections !== undefined;
  }

  get title(): string {
    return this.#corrections?.title ?? this.#book().title;
  }

  retitle(title: string): void {
    this.#change((corrections) => retitled(corrections, this.#book(), title));
  }

  words(chapter: Chapter): ChapterWords {
    return wordsOf(this.#corrections ?? NO_CORRECTIONS, chapter);
  }

  rewrite(chapter: Chapter, words: ChapterWords): void {
    this.#change((corrections) => rewritten(corrections, chapter, words));
  }

  begin(): void {
    this.#keep(NO_CORRECTIONS);
  }

  end(): void {
    this.#keep(undefined);
  }

  async save(tries = MOST_TRIES): Promise<Answer<ShelfItem>> {
    const chapters = this.#book().chapters.map((chapter) => this.words(chapter));
    const answer = await this.#opened.save({ title: this.title, chapters });
    // A save that failed has loaded the book again.
    if (answer.value) this.end();
    else this.#refit();
    return this.#stored() && tries > 1 && refused(answer, 'item_changed') ? this.save(tries - 1) : answer;
  }

  #stored(): Corrections | undefined {
    return this.#opened.item && storedCorrections(this.#opened.item.id);
  }

  #refit(): void {
    if (this.#opened.item) resumeCorrections(this.#opened.item.id, this.#book());
  }

  #change(change: (corrections: Corrections) => Corrections): void {
    const corrections = this.#stored();
    if (corrections) this.#keep(change(corrections));
  }

  #keep(corrections: Corrections | undefined): void {
    if (this.#opened.item) storeCorrections(this.#opened.item.id, corrections);
  }
}
