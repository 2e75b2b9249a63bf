import { capture, type Sound } from '../../listening/capture';
import type { ListeningTrouble } from '../../listening/messages';
import { SAMPLE_RATE } from '../../listening/resampler';
import type { ListeningFault, Seat, ServerMessage } from '../../protocol';
import type { Play } from '../play.svelte';
import { Dictation, FRAME } from './dictation';
import { Library } from './library.svelte';
import { deleteRecording, type Recording } from '../../listening/recordings';

const LONGEST = 15 * 60 * SAMPLE_RATE;
/** Four times as fast as speech, and within the server's allowance. */
const SEND_EVERY = 65;
const READ_AGAIN_AFTER = 2000;

/** The adult's recordings and their drafts. Recording needs no server: the words catch up when they can. */
export class Recorder {
  readonly library = new Library((recording) => this.live === recording || this.#dictates(recording));
  /** The one being made. */
  live: Recording | undefined = $state();
  opening = $state(false);
  /** Why the microphone did not open, or closed by itself. */
  trouble: ListeningTrouble | undefined = $state();
  /** Why no words come. */
  fault: ListeningFault | undefined = $state();
  readonly #play: Play;
  #release: (() => void) | undefined;
  #dictation: Dictation | 'loading' | undefined;
  #working = false;

  constructor(play: Play) {
    this.#play = play;
  }

  get recordings(): Recording[] {
    return this.library.recordings;
  }

  /** Works until the function that it returns is called. */
  work(): () => void {
    this.#working = true;
    const unfollow = this.library.follow((recording) => this.#letGo(recording));
    const timer = setInterval(() => this.#send(), SEND_EVERY);
    const stop = this.#play.session.onMessage((message) => this.#receive(message));
    return () => {
      this.#working = false;
      clearInterval(timer);
      stop();
      this.stop();
      unfollow();
    };
  }

  /** Whether it is of the game in hand. */
  isCurrent({ table, game }: Recording): boolean {
    return table === this.#play.session.code && game === this.#play.number;
  }

  async start(seat: Seat): Promise<void> {
    if (this.opening || this.live) return;
    [this.opening, this.trouble, this.fault] = [true, undefined, undefined];
    const { session, number: game } = this.#play;
    const { teller: name, id: story } = this.#play.story(seat);
    const frames: Sound[] = [];
    const opened = await capture({
      frame: FRAME,
      onsound: (frame) => this.#record(frames, frame),
      onunplugged: () => this.stop('unplugged'),
    });
    this.opening = false;
    if (typeof opened === 'string') return void (this.trouble = opened);
    if (!this.#working) return opened();
    const [id = 0] = crypto.getRandomValues(new Uint32Array(1));
    const told = {
      id,
      table: session.code,
      game,
      seat,
      name,
      date: Date.now(),
      about: story ? [story] : undefined,
    };
    this.#release = opened;
    this.live = this.library.add({ ...told, samples: 0, phrases: [], written: 0, finished: false }, frames);
    this.#declare();
  }

  stop(trouble?: ListeningTrouble): void {
    const stopped = this.live;
    if (!stopped) return;
    this.#release?.();
    [this.#release, this.live, this.trouble] = [undefined, undefined, trouble];
    this.#declare();
    if (stopped.samples === 0) deleteRecording(stopped);
  }

  #dictates({ id }: Recording): boolean {
    return typeof this.#dictation === 'object' && this.#dictation.recording.id === id;
  }

  /** It was deleted, or its story erased. */
  #letGo(recording: Recording): void {
    if (this.live === recording) this.stop();
    if (typeof this.#dictation !== 'object' || !this.#dictates(recording)) return;
    this.#dictation.end();
    this.#dictation = undefined;
  }

  #record(frames: Sound[], frame: Sound): void {
    if (!this.live) return;
    frames.push(frame);
    this.live.samples += frame.length;
    this.library.save(this.live, frame);
    if (this.live.samples >= LONGEST) this.stop('recording_too_long');
  }

  #declare(): void {
    this.#play.session.say({ type: 'microphone', purpose: this.live ? 'story' : null });
  }

  #send(): void {
    const { session } = this.#play;
    if (typeof this.#dictation === 'object')
      return this.#dictation.step(this.live === this.#dictation.recording);
    const next = this.recordings.find(({ finished }) => !finished);
    if (!next || this.#dictation || this.fault || session.status !== 'open') return;
    this.#dictation = 'loading';
    void this.#dictate(next);
  }

  async #dictate(recording: Recording): Promise<void> {
    // Without its sound, it would be taken for a silence, and finished.
    const frames = await this.library.sound(recording).catch(() => undefined);
    if (!frames) await new Promise((resolve) => setTimeout(resolve, READ_AGAIN_AFTER));
    if (this.#dictation !== 'loading') return;
    const isWanted = frames && this.recordings.includes(recording);
    this.#dictation = isWanted ? new Dictation(this.#play.session, recording, frames) : undefined;
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'welcome' || message.type === 'not_heard') {
      [this.#dictation, this.fault] = [undefined, message.type === 'welcome' ? undefined : message.fault];
      if (message.type === 'welcome' && this.live) this.#declare();
    } else if (message.type === 'dictated' && typeof this.#dictation === 'object') {
      const [{ recording }, { start, end, words, last }] = [this.#dictation, message];
      if (recording.id !== message.recording) return;
      if (words) recording.phrases.push({ start, end, words });
      [recording.written, recording.finished] = [end, last];
      if (last) this.#dictation = undefined;
      this.library.save(recording);
    }
  }
}

const recorders = new WeakMap<Play, Recorder>();

export function recorderOf(play: Play): Recorder {
  const recorder = recorders.get(play) ?? new Recorder(play);
  recorders.set(play, recorder);
  return recorder;
}
