import { narratorOf, type Speech } from '../narrator/narrator.svelte';
import { recall, remember } from '../storage';

export const narrator = narratorOf('builder');

/** The adult's switch for what nobody asked to hear. */
class Voice {
  /** Nothing is announced while it is open, since that would be recorded. */
  microphone: { live: boolean; opening: boolean } | undefined;
  #announces = $state(recall('builder.announce', true));

  get announces(): boolean {
    return this.#announces;
  }

  set announces(on: boolean) {
    this.#announces = on;
    remember('builder.announce', on);
    if (!on) narrator.hush();
  }

  announce(speech: Speech): void {
    if (this.#announces && !this.microphone?.live && !this.microphone?.opening) void narrator.say(speech);
  }
}

export const voice = new Voice();
