import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Home } from './home';

/** The one that is heard, the next, and one to go back to. */
const VOICES_KEPT = 3;

/** A book's voices and drawings, as an `<audio>` or an `<img>` takes them. Make it in a component. */
export class Media {
  readonly #home: Home;
  readonly #drawings = new SvelteMap<string, string>();
  #asked: string[] = [];
  #voices: { id: string; source: Promise<string> }[] = [];

  constructor(home: Home) {
    this.#home = home;
    $effect(() => () => {
      this.#drawings.forEach((source) => URL.revokeObjectURL(source));
      this.#forgetVoices(0);
    });
  }

  /** It is reactive. One that could not be fetched is asked for again when its page comes back. */
  drawing(id: string): string | undefined {
    if (!this.#asked.includes(id)) {
      this.#asked.push(id);
      untrack(() => this.#fetch(id)).then(
        (source) => this.#drawings.set(id, source),
        () => (this.#asked = this.#asked.filter((other) => other !== id)),
      );
    }
    return this.#drawings.get(id);
  }

  voice(id: string): Promise<string> {
    const kept = this.#voices.find((voice) => voice.id === id) ?? { id, source: this.#fetch(id) };
    kept.source.catch(() => (this.#voices = this.#voices.filter((voice) => voice !== kept)));
    this.#voices = [kept, ...this.#voices.filter((voice) => voice !== kept)];
    this.#forgetVoices(VOICES_KEPT);
    return kept.source;
  }

  async #fetch(id: string): Promise<string> {
    const { value, trouble } = await this.#home.medium(id);
    if (trouble) throw new Error(trouble.code);
    return URL.createObjectURL(value.file);
  }

  #forgetVoices(kept: number): void {
    for (const { source } of this.#voices.splice(kept)) source.then(URL.revokeObjectURL, () => undefined);
  }
}
