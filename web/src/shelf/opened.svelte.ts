import type { Trouble } from '../i18n/problems';
import type { Answer } from '../net/api';
import type { Deck, ShelfItem, Work } from '../protocol';
import { ask, pathOf, type Source } from './api';
import { t } from './messages';

/** A deck or a story that a page shows. */
export class Opened {
  readonly source: Source;
  work: Work | undefined = $state.raw();
  /** Only what is on this browser's shelf has one, and can be changed. */
  item: ShelfItem | undefined = $state.raw();
  trouble: Trouble | undefined = $state.raw();

  constructor(source: Source) {
    this.source = source;
    void this.load();
  }

  async load(): Promise<void> {
    const { source } = this;
    const { value, trouble } = await ask(
      'GET',
      pathOf(source),
      undefined,
      'link' in source ? source.link : '',
    );
    this.trouble = trouble;
    if (trouble) return;
    if ('id' in source) this.#show(value as ShelfItem);
    else if ('link' in source) this.work = value as Work;
    else this.work = { kind: 'deck', title: t.builtIn[source.builtIn] ?? '', ...(value as Deck) };
  }

  /** Sends a change to the revision in hand. */
  async save(change: object): Promise<Answer<ShelfItem>> {
    const { id, revision, work } = this.item ?? {};
    const path = `shelf/${work?.kind === 'deck' ? 'decks' : 'stories'}/${id}`;
    const answer = await ask<ShelfItem>('PUT', path, { revision, ...change });
    if (answer.value) this.#show(answer.value);
    else await this.load();
    return answer;
  }

  #show(item: ShelfItem): void {
    [this.item, this.work] = [item, item.work];
  }
}
