import { capture, type Sound } from '../../listening/capture';
import type { ListeningTrouble } from '../../listening/messages';
import { SAMPLE_RATE } from '../../listening/resampler';
import type { ListeningFault, Seat, ServerMessage } from '../../protocol';
import type { Play } from '../play.svelte';
import { Dictation, FRAME } from './dictation';
import { erase, type Recording, store, storedRecordings, storedSound } from '../../listening/recordings';

const LONGEST = 15 * 60 * SAMPLE_RATE;
/** Four times as fast as speech, and within the server's allowance. */
const SEND_EVERY = 65;

/** The adult's recordings and their drafts. Recording needs no server: the words catch up when they can. */
export class Recorder {
  recordings: Recording[] = $state([]);
  /** The one being made. */
  live: Recording | undefined = $state();
  opening = $state(false);
  /** Why the microphone did not open, or closed by itself. */
  trouble: ListeningTrouble | undefined = $state();
  /** Why no words come. */
  fault: ListeningFault | undefined = $state();
  /** The browser refuses to store them, so they last only as long as the page. */
  unsaved = $state(false);
  readonly #play: Play;
  readonly #sound: Record<number, Promise<Sound[]>> = {};
  #release: (() => void) | undefined;
  #dictation: Dictation | 'loading' | undefined;
  #working = false;

  constructor(play: Play) {
    this.#play = play;
  }

  /** Works until the function that it returns is called. */
  work(): () => void {
    this.#working = true;
    storedRecordings().then(
      (stored) => {
        const others = stored.filter(({ id }) => this.recordings.every((known) => known.id !== id));
        this.recordings.unshift(...others.sort((a, b) => a.date - b.date));
      },
      () => (this.unsaved = true),
    );
    const timer = setInterval(() => this.#send(), SEND_EVERY);
    const stop = this.#play.session.onMessage((message) => this.#receive(message));
    return () => {
      this.#working = false;
      clearInterval(timer);
      stop();
      this.stop();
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
    const name = this.#play.story(seat).teller;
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
    const about = { id, table: session.code, game, seat, name, date: Date.now() };
    this.recordings.push({ ...about, samples: 0, phrases: [], written: 0, finished: false });
    [this.#sound[id], this.#release, this.live] = [Promise.resolve(frames), opened, this.recordings.at(-1)];
    this.#declare();
  }

  stop(trouble?: ListeningTrouble): void {
    const stopped = this.live;
    if (!stopped) return;
    this.#release?.();
    [this.#release, this.live, this.trouble] = [undefined, undefined, trouble];
    this.#declare();
    if (stopped.samples === 0) this.discard(stopped);
  }

  sound({ id }: Recording): Promise<Sound[]> {
    return (this.#sound[id] ??= storedSound(id).catch(() => []));
  }

  save(recording: Recording, frame?: Sound): void {
    store($state.snapshot(recording), frame).catch(() => (this.unsaved = true));
  }

  discard({ id }: Recording): void {
    this.recordings = this.recordings.filter((recording) => recording.id !== id);
    this.#sound[id] = Promise.resolve([]);
    if (typeof this.#dictation === 'object' && this.#dictation.recording.id === id) {
      this.#dictation.end();
      this.#dictation = undefined;
    }
    erase(id).catch(() => undefined);
  }

  #record(frames: Sound[], frame: Sound): void {
    if (!this.live) return;
    frames.push(frame);
    this.live.samples += frame.length;
    this.save(this.live, frame);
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
    void this.sound(next).then((frames) => {
      if (this.#dictation !== 'loading') return;
      this.#dictation = this.recordings.includes(next) ? new Dictation(session, next, frames) : undefined;
    });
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
      this.save(recording);
    }
  }
}

const recorders = new WeakMap<Play, Recorder>();

export function recorderOf(play: Play): Recorder {
  const recorder = recorders.get(play) ?? new Recorder(play);
  recorders.set(play, recorder);
  return recorder;
}
