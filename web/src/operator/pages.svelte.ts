import { Task } from '../shelf/task.svelte';
import { operate } from './api';

/** As many as the server gives at once. */
const PAGE = 20;

/** A list that is read a page at a time. */
export class Pages<T> {
  readonly task = new Task();
  all: T[] = $state.raw([]);
  hasMore = $state(false);
  #pages = 0;
  readonly #path: string;

  /** `path` ends where another parameter can follow. */
  constructor(path: string) {
    this.#path = path;
    void this.more();
  }

  more(): Promise<void> {
    return this.task.run(
      () => operate<T[]>('GET', `${this.#path}from=${this.#pages * PAGE}`),
      (page) => {
        [this.all, this.hasMore] = [[...this.all, ...page], page.length >= PAGE];
        this.#pages++;
      },
    );
  }
}
