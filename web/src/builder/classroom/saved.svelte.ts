import type { Trouble } from '../../i18n/problems';
import type { ListedClass, ShelfClass } from '../../protocol';
import { ask } from '../../shelf/api';

/** A class that is saved at each change. What the host refuses, or never hears of, is taken back. */
export class SavedClass {
  value: ShelfClass;
  trouble: Trouble | undefined = $state.raw();
  readonly path: string;
  #stored: ShelfClass;
  #last: Promise<boolean> = Promise.resolve(true);

  constructor(listed: ListedClass) {
    this.value = $state.raw(listed.class);
    this.#stored = listed.class;
    this.path = `shelf/classes/${listed.id}`;
  }

  /** Resolves to whether it was saved. */
  change(changes: Partial<ShelfClass>): Promise<boolean> {
    const wanted = (this.value = { ...this.value, ...changes });
    return (this.#last = this.#last.then(async () => {
      this.trouble = (await ask('PUT', this.path, wanted)).trouble;
      if (!this.trouble) this.#stored = wanted;
      else if (this.value === wanted) this.value = this.#stored;
      return !this.trouble;
    }));
  }

  /** Once the host has answered for every change. */
  async settled(): Promise<void> {
    await this.#last;
  }
}
