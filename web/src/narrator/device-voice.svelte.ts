import type { Lang } from '../protocol';

/** A voice that is listed but has lost its data may neither speak nor fail. */
const STARTS_WITHIN = 2500;
/** Some engines never say that they have finished. No voice is this slow. */
const MILLIS_A_LETTER = 250;

/** The device's own voices. One that needs a network is never used: it would be sent a child's words. */
class DeviceVoice {
  #voices = $state.raw<SpeechSynthesisVoice[]>([]);
  #unlocked = false;

  constructor() {
    if (!('speechSynthesis' in globalThis)) return;
    const list = (): void => {
      this.#voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
    };
    list();
    // Older Safari has this handler but no addEventListener here.
    speechSynthesis.onvoiceschanged = list;
  }

  speaks(lang: Lang): boolean {
    return this.#for(lang) !== undefined;
  }

  /** To be called inside a tap: an iPad is silent until then. */
  unlock(): void {
    if (this.#unlocked || this.#voices.length === 0) return;
    const nothing = Object.assign(new SpeechSynthesisUtterance(''), { voice: this.#voices[0] });
    speechSynthesis.speak(nothing);
    this.#unlocked = true;
  }

  /** Resolves when it is over, to whether it was said. */
  say(text: string, lang: Lang, signal: AbortSignal): Promise<boolean> {
    const voice = this.#for(lang);
    if (!voice) return Promise.resolve(false);
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    return new Promise((resolve) => {
      const finish = (said: boolean): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', stop);
        utterance.onstart = utterance.onend = utterance.onerror = null;
        if (!said) speechSynthesis.cancel();
        resolve(said);
      };
      const stop = (): void => finish(false);
      let timer = setTimeout(stop, STARTS_WITHIN);
      utterance.onstart = () => {
        clearTimeout(timer);
        timer = setTimeout(() => finish(true), STARTS_WITHIN + text.length * MILLIS_A_LETTER);
      };
      utterance.onend = () => finish(true);
      utterance.onerror = stop;
      signal.addEventListener('abort', stop);
      speechSynthesis.speak(utterance);
    });
  }

  #for(lang: Lang): SpeechSynthesisVoice | undefined {
    const voices = this.#voices.filter((voice) => voice.lang.split(/[-_]/)[0] === lang);
    return voices.find((voice) => voice.default) ?? voices[0];
  }
}

export const deviceVoice = new DeviceVoice();
