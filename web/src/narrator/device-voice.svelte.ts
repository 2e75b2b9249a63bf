import type { Lang } from '../protocol';
import { chooseVoice } from './voice-choice';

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

  /** WebKit drops what it is asked to say until it has been asked once inside a tap, even with no voice listed yet. */
  unlock({ type }: Event): void {
    if (this.#unlocked || !('speechSynthesis' in globalThis)) return;
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(''), { voice: this.#voices[0] ?? null }),
    );
    // The end of a scroll is no tap.
    this.#unlocked = type === 'click';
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
    return chooseVoice(this.#voices, lang, navigator.languages);
  }
}

export const deviceVoice = new DeviceVoice();
