import { getContext, setContext } from 'svelte';
import { capture } from '../../listening/capture';
import { t, type ListeningTrouble } from '../../listening/messages';
import { SAMPLE_RATE } from '../../listening/resampler';
import type { Session } from '../../net/session.svelte';
import type { MicrophonePurpose } from '../../protocol';
import { recall, remember } from '../../storage';
import { notices } from '../../ui/notices.svelte';

/** This device's part in a tale that is listened to. Only a tap opens its microphone, and a reload closes it. */
export class Microphone {
  purpose: MicrophonePurpose | undefined = $state();
  /** While the browser asks. */
  opening = $state(false);
  trouble: ListeningTrouble | undefined = $state();
  #captions = $state(recall('tale.captions', false));
  readonly #session: Session;
  #release: (() => void) | undefined;
  #left = false;

  constructor(session: Session) {
    this.#session = session;
    $effect(() => {
      const stop = session.onMessage((message) => {
        if (message.type === 'not_heard') this.#fail(message.fault);
        else if (message.type === 'welcome' && this.purpose) this.#declare();
      });
      return () => {
        this.#left = true;
        stop();
        this.close();
      };
    });
  }

  /** Whether this device shows the captions. */
  get captions(): boolean {
    return this.#captions;
  }

  set captions(shown: boolean) {
    this.#captions = shown;
    remember('tale.captions', shown);
  }

  /** Resolves to whether the browser gave the microphone. */
  async open(purpose: MicrophonePurpose): Promise<boolean> {
    if (this.opening || this.purpose) return false;
    [this.opening, this.trouble] = [true, undefined];
    const opened = await capture({
      frame: SAMPLE_RATE / 10,
      onsound: (sound) => this.#session.listening?.send && this.#session.sendSound(sound),
      onunplugged: () => this.#fail('unplugged'),
    });
    this.opening = false;
    if (typeof opened === 'string') this.trouble = opened;
    else if (this.#left) opened();
    else {
      [this.#release, this.purpose] = [opened, purpose];
      this.#declare();
    }
    return this.purpose !== undefined;
  }

  close(): void {
    if (!this.#release) return;
    this.#release();
    this.#release = this.purpose = undefined;
    this.#declare();
  }

  #fail(trouble: ListeningTrouble): void {
    this.close();
    notices.warn(t.troubles[trouble]);
    if (trouble !== 'not_listening') this.trouble = trouble;
  }

  #declare(): void {
    this.#session.say({ type: 'microphone', purpose: this.purpose ?? null });
  }
}

export const provideMicrophone = (session: Session): Microphone =>
  setContext(Microphone, new Microphone(session));
export const useMicrophone = (): Microphone => getContext(Microphone);
