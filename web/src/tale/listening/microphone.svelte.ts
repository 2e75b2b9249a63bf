import { getContext, setContext, untrack } from 'svelte';
import { capture, type Sound } from '../../listening/capture';
import { t, type ListeningTrouble, type RecordingTrouble } from '../../listening/messages';
import { SAMPLE_RATE } from '../../listening/resampler';
import type { Session } from '../../net/session.svelte';
import type { MicrophonePurpose } from '../../protocol';
import { recall, remember } from '../../storage';
import { notices } from '../../ui/notices.svelte';
import { t as tale } from './messages';
import { TaleRecording } from './recording.svelte';
import { outlastReload } from './reload';

/** This device's part in a tale that is listened to. It keeps sound only if it was opened to record. */
export class Microphone {
  purpose: MicrophonePurpose | undefined = $state();
  /** While the browser asks. */
  opening = $state(false);
  readonly recording: TaleRecording;
  #trouble: ListeningTrouble | undefined = $state();
  #captions = $state(recall('tale.captions', false));
  /** What it was opened for. */
  #records = false;
  readonly #session: Session;
  #release: (() => void) | undefined;
  #left = false;

  constructor(session: Session) {
    this.#session = session;
    this.recording = new TaleRecording(session);
    $effect(() => untrack(() => this.#work()));
    $effect(() => this.#followTable());
    const over = $derived(this.recording.over);
    // A press is for one tale: what is said over the book is nobody's story.
    $effect(() => void (over && this.#records && untrack(() => this.close())));
  }

  /** Whether a press would record, and not only caption. */
  get records(): boolean {
    return this.recording.allowed && !this.recording.full;
  }

  get trouble(): RecordingTrouble | undefined {
    return this.records ? this.recording.voices.trouble : this.#trouble;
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
    [this.opening, this.#trouble, this.#records] = [true, undefined, this.records];
    const release = await (this.#records ? this.#record(purpose) : this.#listen());
    this.opening = false;
    if (this.#left) release?.();
    else if (release) {
      [this.#release, this.purpose] = [release, purpose];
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

  #work(): () => void {
    const stops = [
      this.#session.onMessage((message) => {
        // With no model there are no captions, and a recording goes on without them.
        if (message.type === 'not_heard' && !this.#records) this.#fail(message.fault);
        else if (message.type === 'welcome' && this.purpose) this.#declare();
        else if (message.type === 'state' && this.#awaitsModel()) this.#declare();
      }),
      outlastReload(
        this.#session.code,
        () => (this.#records ? this.purpose : undefined),
        (purpose) => this.records && !this.recording.over && void this.open(purpose),
      ),
    ];
    return () => {
      this.#left = true;
      stops.forEach((stop) => stop());
      this.close();
    };
  }

  /** It closes as soon as what was agreed to no longer holds. */
  #followTable(): void {
    if (!this.purpose) return;
    const { voices, full } = this.recording;
    const isLetIn = !this.#session.state?.you.sight;
    if (this.#records === this.records && (!this.#records || (voices.live && isLetIn))) return;
    const why = full ? tale.full : this.#records === this.records ? undefined : tale.choiceChanged;
    untrack(() => {
      this.close();
      if (why) notices.warn(why);
    });
  }

  async #record(purpose: MicrophonePurpose): Promise<(() => void) | undefined> {
    const { voices } = this.recording;
    voices.purpose = purpose === 'own' ? 'own' : 'table';
    voices.onsound = (sound) => {
      this.recording.hear();
      this.#caption(sound);
    };
    await voices.start(undefined);
    return voices.live ? () => voices.live && voices.stop() : undefined;
  }

  async #listen(): Promise<(() => void) | undefined> {
    const opened = await capture({
      frame: SAMPLE_RATE / 10,
      onsound: (sound) => this.#caption(sound),
      onunplugged: () => this.#fail('unplugged'),
    });
    if (typeof opened !== 'string') return opened;
    this.#trouble = opened;
    return undefined;
  }

  #caption(sound: Sound): void {
    if (this.#session.listening?.send) this.#session.sendSound(sound);
  }

  /** One may be installed in mid-tale, so each move asks again. */
  #awaitsModel(): boolean {
    const { listening, state } = this.#session;
    const isCaptioned = listening?.microphones.some(({ device }) => device === state?.you.device);
    return this.#records && !!this.purpose && !isCaptioned;
  }

  #fail(trouble: ListeningTrouble): void {
    this.close();
    notices.warn(t.troubles[trouble]);
    if (trouble !== 'not_listening') this.#trouble = trouble;
  }

  #declare(): void {
    if (this.#session.welcome?.speech)
      this.#session.say({ type: 'microphone', purpose: this.purpose ?? null });
  }
}

export const provideMicrophone = (session: Session): Microphone =>
  setContext(Microphone, new Microphone(session));
export const useMicrophone = (): Microphone => getContext(Microphone);
