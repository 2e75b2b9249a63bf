import { untrack } from 'svelte';
import type { Answer } from '../net/api';
import type { Book, Chapter, ChapterWords, ShelfItem } from '../protocol';
import { refused } from '../shelf/api';
import { draftKey } from '../shelf/draft-keys';
import type { Opened } from '../shelf/opened.svelte';
import { onChangeElsewhere } from '../storage';
import { type Corrections, laidOver, NO_CORRECTIONS, retitled, rewritten, wordsOf } from './corrections';
import { resumeCorrections, storeCorrections } from './stored-corrections';

/** A child who is still typing can move the book on between its reload and the next try. */
const MOST_TRIES = 8;

/** Writes in an open book, and keeps what is written until it is saved. Make it in a component. */
export class Editor {
  readonly #opened: Opened;
  readonly #book: () => Book;
  #corrections: Corrections | undefined = $state.raw();

  constructor(opened: Opened, book: () => Book) {
    [this.#opened, this.#book] = [opened, book];
    if (opened.item) this.#corrections = resumeCorrections(opened.item.id, book());
    $effect.pre(() => {
      book();
      untrack(() => this.#refit());
    });
    $effect(() => onChangeElsewhere((key) => this.#followOtherTab(key)));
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
    if (answer.value || refused(answer, 'no_such_item')) this.end();
    else this.#refit();
    return this.writing && tries > 1 && refused(answer, 'item_changed') ? this.save(tries - 1) : answer;
  }

  /** That tab may have deleted a child, whose words this one must neither show nor store again. */
  #followOtherTab(key: string): void {
    const id = this.#opened.item?.id;
    if (!id || key !== draftKey(id)) return;
    this.#corrections = resumeCorrections(id, this.#book());
    void this.#opened.load();
  }

  #refit(): void {
    this.#change((corrections) => laidOver(corrections, this.#book()));
  }

  #change(change: (corrections: Corrections) => Corrections): void {
    if (this.#corrections) this.#keep(change(this.#corrections));
  }

  #keep(corrections: Corrections | undefined): void {
    this.#corrections = corrections;
    if (this.#opened.item) storeCorrections(this.#opened.item.id, corrections);
  }
}
