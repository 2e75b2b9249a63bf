import { newMediumId } from '../net/media';
import type { Session } from '../net/session.svelte';
import type { ReadyFor } from '../protocol';
import { capture, type Sound } from './capture';
import type { RecordingTrouble } from './messages';
import { outbox } from './outbox.svelte';
import { SAMPLE_RATE } from './resampler';
import { isDiscarded, LONGEST_TAKE, OpenTake, type Target } from './takes';

const FRAME = SAMPLE_RATE / 10;
/** Someone has forgotten to stop it. */
const LONGEST_SILENCE = 5 * 60 * SAMPLE_RATE;
/** With no sound for this long, something else has taken the microphone. */
const INTERRUPTED_AFTER = 2000;
/** In decibels: the level is 0 at the first and 1 at the second. */
const [QUIET, LOUD] = [-50, -14];

function levelOf(frame: Sound): number {
  const power = frame.reduce((sum, sample) => sum + (sample / 32768) ** 2, 0) / frame.length;
  return Math.max(0, Math.min(1, (10 * Math.log10(power) - QUIET) / (LOUD - QUIET)));
}

/** This page's microphone, and the takes that it makes. It needs no connection. */
export class Recorder {
  /** Whether the microphone is open. */
  live = $state(false);
  opening = $state(false);
  /** From 0 to 1. */
  level = $state(0);
  /** What the sound is being kept for. */
  target: Target | undefined = $state.raw();
  /** Why it did not open, closed by itself, or hears nothing. */
  trouble: RecordingTrouble | undefined = $state();
  /** Whether the browser refuses to store the take in hand. */
  unsaved = $state(false);
  /** Hears each tenth of a second too, so that captions need no second microphone. */
  onsound: ((frame: Sound) => void) | undefined;
  /** Whose voices it is open for, in a game where several microphones share the work. */
  purpose: ReadyFor | undefined;
  readonly #session: Session;
  #take: OpenTake | undefined;
  #close: (() => void) | undefined;
  #silence = 0;
  #declared = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Whether its sound is being kept. */
  get keeping(): boolean {
    return this.live && !!this.target;
  }

  /** That purpose, for as long as it can be counted on. */
  get readyFor(): ReadyFor | undefined {
    return this.live && this.trouble !== 'interrupted' ? this.purpose : undefined;
  }

  /** The length of the take in hand. */
  get millis(): number {
    return ((this.#take?.take.samples ?? 0) * 1000) / SAMPLE_RATE;
  }

  /** Call it from a tap. */
  async start(target: Target | undefined): Promise<void> {
    if (this.opening || this.live) return;
    [this.opening, this.trouble, this.target] = [true, undefined, target];
    const opened = await capture({
      frame: FRAME,
      onsound: (frame) => this.#hear(frame),
      onunplugged: () => this.stop('unplugged'),
    });
    if (typeof opened === 'string') return this.stop(opened);
    // It was stopped while the browser asked for leave.
    if (!this.opening || this.live) return opened();
    [this.#close, this.live, this.opening, this.#silence] = [opened, true, false, 0];
    this.cut(this.target);
    this.#expectSound();
  }

  /** Ends the take in hand and begins the next, with no gap. Without a target, nothing is kept. */
  cut(target: Target | undefined): void {
    if (this.#take) void outbox.add(this.#take);
    const { code: table, token } = this.#session;
    const take = target &&
      token && { ...target, id: newMediumId(), table, token, date: Date.now(), samples: 0 };
    [this.target, this.#take] = [target, take && this.live ? new OpenTake(take) : undefined];
    if (this.keeping !== this.#declared) this.declare();
  }

  stop(trouble?: RecordingTrouble): void {
    this.#close?.();
    clearTimeout(this.#watchdog);
    [this.#close, this.live, this.opening, this.unsaved] = [undefined, false, false, false];
    [this.level, this.trouble] = [0, trouble];
    this.cut(undefined);
  }

  /** Tells the table, so that every screen shows it. */
  declare(): void {
    this.#session.say({ type: 'recording', on: (this.#declared = this.keeping), ready: this.readyFor });
  }

  #hear(frame: Sound): void {
    const take = this.#take;
    if (take && isDiscarded(take.take)) return this.stop();
    this.#expectSound();
    [this.level, this.trouble] = [levelOf(frame), undefined];
    void take?.add(frame)?.then((isStored) => (this.unsaved = this.live && !isStored));
    this.#silence = this.level > 0.15 ? 0 : this.#silence + frame.length;
    if (this.#silence >= LONGEST_SILENCE) this.stop('long_silence');
    else if (take && take.take.samples >= LONGEST_TAKE) {
      if (take.take.replace) this.stop('recording_too_long');
      else this.cut(this.target);
    }
    this.onsound?.(frame);
  }

  #expectSound(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => ([this.level, this.trouble] = [0, 'interrupted']), INTERRUPTED_AFTER);
  }
}
