import type { Lang } from '../protocol';
import { recall, remember } from '../storage';

/** Reads aloud with the device's own voices. A voice that needs a network is never used. */
class Voice {
  #voices = $state.raw<SpeechSynthesisVoice[]>([]);
  #announces = $state(recall('builder.announce', true));

  constructor() {
    if (!('speechSynthesis' in globalThis)) return;
    const list = (): void => {
      this.#voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
    };
    list();
    // Older Safari has this handler but no addEventListener here.
    speechSynthesis.onvoiceschanged = list;
  }

  get announces(): boolean {
    return this.#announces;
  }

  set announces(on: boolean) {
    this.#announces = on;
    remember('builder.announce', on);
  }

  speaks(lang: Lang): boolean {
    return this.#for(lang) !== undefined;
  }

  /** Cuts short whatever was being said. */
  say(text: string, lang: Lang): void {
    const voice = this.#for(lang);
    if (!voice) return;
    speechSynthesis.cancel();
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    speechSynthesis.speak(utterance);
  }

  /** Says what nobody asked to hear, unless that is switched off. */
  announce(text: string, lang: Lang): void {
    if (this.#announces) this.say(text, lang);
  }

  #for(lang: Lang): SpeechSynthesisVoice | undefined {
    const voices = this.#voices.filter((voice) => voice.lang.split(/[-_]/)[0] === lang);
    return voices.find((voice) => voice.default) ?? voices[0];
  }
}

export const voice = new Voice();
