import type { Trouble } from '../../i18n/problems';
import { readMedium } from '../../net/media';
import type { StoryId, VoicedPage } from '../../protocol';
import { homeOf } from '../../shelf/media';
import { follow } from '../api';
import { type Clip, Tape } from './tape.svelte';

/** A story's voices, fetched ahead so that a key plays them at once. */
export class Heard {
  pages: VoicedPage[] = $state.raw([]);
  /** Absent while there is nothing to hear. */
  tape: Tape | undefined = $state.raw();
  trouble: Trouble | undefined = $state.raw();
  readonly #story: StoryId;
  #request = 0;

  constructor(story: StoryId) {
    this.#story = story;
    $effect(() => () => this.#close());
    void this.load();
  }

  async load(): Promise<void> {
    const request = ++this.#request;
    const listed = await follow<VoicedPage[]>('GET', `stories/${this.#story}/voices`);
    const [home, clips] = [await homeOf(this.#story), [] as Clip[]];
    let { trouble } = listed;
    for (const { id, millis } of listed.value?.flatMap(({ voices }) => voices) ?? []) {
      if (trouble || request !== this.#request) break;
      const sound = await readMedium(home, id);
      if (sound.value) clips.push({ sound: sound.value, millis });
      trouble = sound.trouble;
    }
    if (request !== this.#request) return;
    this.#close();
    [this.pages, this.trouble] = [listed.value ?? this.pages, trouble];
    this.tape = clips.length > 0 && !trouble ? new Tape(clips) : undefined;
  }

  #close(): void {
    this.#request++;
    this.tape?.close();
  }
}
