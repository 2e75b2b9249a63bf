// Speaks to those who cannot read: our words from clips, and people's own in the device's voice.

import { untrack } from 'svelte';
import { INDEXES } from 'virtual:narrator';
import { locale } from '../i18n/locale.svelte';
import type { Lang } from '../protocol';
import { Clips } from './clips';
import { deviceVoice } from './device-voice.svelte';
import { playClip, unlockClips } from './player';

/**
 * Pieces said one after the other. `otherwise` is for a device that cannot say someone's `own` words. A piece may come
 * from another `script`, in its own language.
 */
export type Speech =
  string | Speech[] | { own: string; otherwise: Speech } | { script: string; text: string; lang: Lang };

/** A finger that slides a card makes no click. */
const TAPS = ['click', 'touchend', 'keydown'];

/** There is one voice, whatever the script. */
let current: AbortController | undefined = $state.raw();

function unlock(tap: Event): void {
  unlockClips();
  deviceVoice.unlock(tap);
}

/** It fetches nothing, so it suits a device that may have to speak later, with no tap in between. */
export function unlockAtNextTap(): void {
  for (const tap of TAPS) addEventListener(tap, unlock, { capture: true });
}

class Narrator {
  constructor(readonly script: string) {}

  get speaking(): boolean {
    return current !== undefined;
  }

  /** For a device that is going to speak. */
  prepare(lang: Lang = locale.lang): void {
    unlockAtNextTap();
    void this.#clips(lang)?.load();
  }

  /** Whether anything of it would be heard. */
  speaks(speech: Speech, lang: Lang = locale.lang): boolean {
    if (Array.isArray(speech)) return speech.some((piece) => this.speaks(piece, lang));
    if (typeof speech !== 'string')
      return 'script' in speech
        ? new Narrator(speech.script).speaks(speech.text, speech.lang)
        : this.speaks([speech.own, speech.otherwise], lang);
    const clips = this.#clips(lang);
    return (
      speech !== '' && (deviceVoice.speaks(lang) || (clips !== undefined && clips.has(speech) !== false))
    );
  }

  /** Cuts short whatever was being said. Resolves to whether it was heard, and not cut short in its turn. */
  async say(speech: Speech, lang: Lang = untrack(() => locale.lang)): Promise<boolean> {
    this.hush();
    const mine = new AbortController();
    current = mine;
    const heard = await untrack(() => {
      this.prepare(lang);
      return this.#say(speech, lang, mine.signal);
    });
    if (current === mine) current = undefined;
    return heard && !mine.signal.aborted;
  }

  /** The same for an effect. What it returns stops this speech, and no later one. */
  begin(speech: Speech): () => void {
    void this.say(speech);
    const mine = untrack(() => current);
    return () => mine?.abort();
  }

  hush(): void {
    untrack(() => current?.abort());
    current = undefined;
  }

  async #say(speech: Speech, lang: Lang, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted || speech === '') return false;
    if (typeof speech === 'string') return this.#sayText(speech, lang, signal);
    if ('script' in speech) return new Narrator(speech.script).#say(speech.text, speech.lang, signal);
    if (!Array.isArray(speech))
      return (await this.#say(speech.own, lang, signal)) || this.#say(speech.otherwise, lang, signal);
    let heard = false;
    for (const piece of speech) heard = (await this.#say(piece, lang, signal)) || heard;
    return heard;
  }

  async #sayText(text: string, lang: Lang, signal: AbortSignal): Promise<boolean> {
    const clip = await this.#clips(lang)?.of(text);
    if (clip && !signal.aborted && (await playClip(clip, signal))) return true;
    return !signal.aborted && deviceVoice.say(text, lang, signal);
  }

  #clips(lang: Lang): Clips | undefined {
    const path = INDEXES[this.script]?.[lang];
    return path === undefined ? undefined : new Clips(path);
  }
}

/** A script is a folder of `src`: the sentences of its `spoken.ts` files and, for a game, its built-in cards. */
export const narratorOf = (script: string): Narrator => new Narrator(script);
