import type { Trouble } from '../../i18n/problems';
import type { StoryUtterance, TranscribedStory } from '../../protocol';
import { follow } from '../api';
import { addEnding, draftOf, endings, onDesk, transcripts } from '../unsent/drafts';
import { outbox } from '../unsent/outbox.svelte';
import { onStored } from '../unsent/send';

interface Step {
  utterances: StoryUtterance[];
  added: string | undefined;
}

/** One story's transcript while it is corrected. A change shows at once, and is kept here until it is stored. */
export class Desk {
  story: TranscribedStory | undefined = $state.raw();
  past: Step[] = $state.raw([]);
  /** Why the transcript could not be read or restored. */
  trouble: Trouble | undefined = $state.raw();

  readonly #id: string;
  readonly #child: string;
  readonly #path: string;
  readonly #onrestored: () => void;
  readonly #stops: (() => void)[];
  readonly #waiting = $derived.by(() => transcripts.get(this.#id));

  readonly utterances = $derived(
    this.#waiting?.edited?.utterances ?? this.story?.transcript.utterances ?? [],
  );
  /** Text at the end that the server has yet to cut into utterances. */
  readonly added = $derived(this.#waiting?.added);
  readonly unsaved = $derived(this.#waiting !== undefined);

  constructor(id: string, child: string, onrestored: () => void) {
    [this.#id, this.#child, this.#path, this.#onrestored] = [
      id,
      child,
      `stories/${id}/transcript`,
      onrestored,
    ];
    onDesk.add(id);
    this.#stops = [
      onStored(({ story, transcribed }) => story === id && transcribed && (this.story = transcribed)),
      transcripts.onChangeElsewhere((story) => story === id && !transcripts.get(id) && void this.load()),
    ];
  }

  /** Text that is being typed, to go at the end. */
  get draft(): string {
    return endings.get(this.#id)?.text ?? '';
  }

  /** Why the server will not take the changes. */
  get refusal(): Trouble | undefined {
    return transcripts.refusals.get(this.#id);
  }

  async load(method: 'GET' | 'DELETE' = 'GET'): Promise<void> {
    const { value, trouble } = await follow<TranscribedStory>(method, this.#path);
    [this.story, this.trouble] = [value ?? this.story, trouble];
  }

  change(utterances: StoryUtterance[]): void {
    if (utterances === this.utterances) return;
    this.#noteStep();
    this.#keep({ utterances, added: this.added });
  }

  undo(): void {
    const step = this.past.at(-1);
    this.past = this.past.slice(0, -1);
    if (step) this.#keep(step);
  }

  type(text: string): void {
    endings.set(this.#id, text ? { ...draftOf(this.#id, this.#child), text } : undefined);
  }

  add(): void {
    if (this.draft.trim()) this.#noteStep();
    this.#addEnding();
  }

  /** After a refusal. What is on this page replaces whatever another has saved. */
  async insist(): Promise<void> {
    await this.load();
    const [waiting, version] = [transcripts.get(this.#id), this.story?.version];
    if (waiting?.edited && version)
      transcripts.set(this.#id, { ...waiting, edited: { ...waiting.edited, version } });
    await outbox.send();
  }

  /** After a refusal. The page shows what the server has. */
  async giveUp(): Promise<void> {
    transcripts.set(this.#id, undefined);
    await this.load();
  }

  async restore(): Promise<void> {
    this.#noteStep();
    await outbox.send();
    await this.load('DELETE');
    if (this.trouble) return;
    transcripts.set(this.#id, undefined);
    this.#onrestored();
  }

  /** Adds what was typed and not yet added. */
  close(): void {
    for (const stop of this.#stops) stop();
    this.#addEnding();
    onDesk.delete(this.#id);
  }

  #addEnding(): void {
    addEnding(this.#id);
    void outbox.send();
  }

  #noteStep(): void {
    this.past = [...this.past, { utterances: this.utterances, added: this.added }];
  }

  #keep({ utterances, added }: Step): void {
    const waiting = transcripts.get(this.#id);
    const version = waiting?.edited?.version ?? this.story?.version ?? '';
    const edited = { version, utterances };
    transcripts.set(this.#id, { ...draftOf(this.#id, this.#child), edited, added, sent: waiting?.sent });
    void outbox.send();
  }
}
