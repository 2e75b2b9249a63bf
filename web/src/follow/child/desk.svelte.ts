import type { Trouble } from '../../i18n/problems';
import type { Answer } from '../../net/api';
import type { StoryUtterance, TranscribedStory } from '../../protocol';
import { notices } from '../../ui/notices.svelte';
import { follow } from '../api';
import { inTurn } from '../observe/in-turn';
import { t } from './messages';

/** One story's transcript while it is corrected. A change shows at once, and is saved behind it. */
export class Desk {
  story: TranscribedStory | undefined = $state.raw();
  utterances: StoryUtterance[] = $state.raw([]);
  past: StoryUtterance[][] = $state.raw([]);
  /** Text that is being typed, to go at the end. */
  draft = $state('');
  /** While the server cuts the draft into utterances, nothing else may change. */
  adding = $state(false);
  unsaved = $state(false);
  trouble: Trouble | undefined = $state.raw();

  readonly #path: string;
  readonly #onsaved: () => void;

  constructor(id: string, onsaved: () => void) {
    [this.#path, this.#onsaved] = [`stories/${id}/transcript`, onsaved];
  }

  async load(): Promise<void> {
    this.#take(await follow('GET', this.#path), this.utterances);
  }

  change(utterances: StoryUtterance[]): void {
    if (utterances === this.utterances || this.adding) return;
    [this.past, this.utterances] = [[...this.past, this.utterances], utterances];
    void this.#save();
  }

  undo(): void {
    [this.utterances, this.past] = [this.past.at(-1) ?? this.utterances, this.past.slice(0, -1)];
    void this.#save();
  }

  type(text: string): void {
    this.draft = text;
  }

  async add(): Promise<void> {
    if (!this.draft.trim() || this.adding) return;
    const before = this.utterances;
    this.adding = true;
    await this.#save(this.draft);
    this.adding = false;
    if (!this.trouble) [this.draft, this.past] = ['', [...this.past, before]];
  }

  /** After a failure. What is on this page replaces whatever another has saved. */
  async insist(): Promise<void> {
    const { value } = await follow<TranscribedStory>('GET', this.#path);
    this.story = value ?? this.story;
    await (this.draft.trim() ? this.add() : this.#save());
  }

  restore(): Promise<void> {
    return inTurn(async () => {
      const before = this.utterances;
      this.#take(await follow('DELETE', this.#path), before);
      this.past = [...this.past, before];
      this.#onsaved();
    });
  }

  /** Saves what was typed and not yet added. Nothing is left on screen to show a failure. */
  async close(): Promise<void> {
    await this.add();
    await inTurn(() => Promise.resolve());
    if (this.unsaved) notices.warn(t.unsaved);
  }

  #save(added?: string): Promise<void> {
    this.unsaved = true;
    return inTurn(async () => {
      // Quick taps are saved together, by the first request that finds them.
      if (!this.unsaved && !added) return;
      const { utterances } = this;
      this.#take(
        await follow('PUT', this.#path, { version: this.story?.version, utterances, added }),
        utterances,
      );
      if (!this.trouble) this.#onsaved();
    });
  }

  /** The server's utterances replace those that were `sent`, but not any later change. */
  #take({ value, trouble }: Answer<TranscribedStory>, sent: StoryUtterance[]): void {
    [this.story, this.trouble] = [value ?? this.story, trouble];
    if (!value) this.unsaved = this.story !== undefined;
    else if (this.utterances === sent) [this.utterances, this.unsaved] = [value.transcript.utterances, false];
  }
}
