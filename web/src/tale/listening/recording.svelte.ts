import { untrack } from 'svelte';
import { outbox } from '../../listening/outbox.svelte';
import type { Target } from '../../listening/takes';
import { type Voices, voicesOf } from '../../listening/voices.svelte';
import type { Session } from '../../net/session.svelte';
import type { ListedMedium, MediumId, Play, ReadyRecorder, Seat, Setup } from '../../protocol';
import { Cutter } from './cutter';
import { recorderOf } from './recorders';

/** The host refuses a whole take that would carry a story past this, so none may reach it. */
const LONGEST_STORY = 60 * 60_000;
const MARGIN = 5000;

/** The recording of a spoken tale: which microphone has the teller, and where this one's sound goes. */
export class TaleRecording {
  readonly voices: Voices;
  readonly #session: Session;
  readonly #cutter: Cutter;
  #removing: MediumId[] = [];

  constructor(session: Session) {
    [this.#session, this.voices] = [session, voicesOf(session)];
    this.#cutter = new Cutter((target) => this.voices.cut(target));
    $effect(() => {
      const target = this.#target();
      untrack(() => this.#cutter.aim(target));
    });
    const readyFor = $derived(this.voices.readyFor);
    let declared: typeof readyFor;
    $effect(() => {
      if (readyFor !== declared) untrack(() => this.voices.declare());
      declared = readyFor;
    });
    $effect(() => this.#takeOutRefused());
  }

  /** Whether the host lets voices be kept. */
  get allowed(): boolean {
    return !!this.#setup?.recording && this.#setup.medium === 'spoken' && !!this.#session.welcome?.voices;
  }

  /** The seats that do not want theirs to be. */
  get unrecorded(): Seat[] {
    return this.#setup?.unrecorded ?? [];
  }

  /** The voices of the tale on the table. */
  get kept(): ListedMedium[] {
    const story = this.#play?.voice?.story;
    return story && !this.#session.state?.you.sight ? this.voices.media(story) : [];
  }

  /** How much more the tale can take, in milliseconds. Takes weigh less once the host has trimmed them. */
  get left(): number {
    return this.kept.reduce((left, { millis }) => left - millis, LONGEST_STORY - MARGIN);
  }

  get full(): boolean {
    const isTrimmed = outbox.takes.every(({ story }) => story !== this.#play?.voice?.story);
    return !this.over && this.left < MARGIN && isTrimmed;
  }

  get over(): boolean {
    return !!this.#play && !['telling', 'interrupt', 'ending'].includes(this.#play.view.phase.type);
  }

  get teller(): Seat | undefined {
    return this.over ? undefined : this.#play?.view.teller;
  }

  /** Whether what is said now is part of the tale. */
  get told(): boolean {
    return !!this.#play?.voice?.spot;
  }

  /** The open microphones. This one counts before the host knows of it, and while it is cut off. */
  get ready(): ReadyRecorder[] {
    const [{ ready, readyFor: purpose }, device] = [this.voices, this.#session.state?.you.device ?? null];
    const isKnown = device === null || ready.some((other) => other.device === device);
    return purpose && !isKnown ? [...ready, { device, purpose }] : ready;
  }

  /** The one that has the teller's voice. */
  get recorder(): ReadyRecorder | undefined {
    const { teller } = this;
    return teller === undefined ? undefined : recorderOf(this.#session.sitter(teller)?.device, this.ready);
  }

  /** After each tenth of a second. */
  hear(): void {
    const { voices } = this;
    this.#cutter.hear(voices.level);
    if (voices.millis > 0 && voices.millis >= this.left) voices.cut(voices.target);
  }

  get #setup(): Extract<Setup, { game: 'tale' }> | undefined {
    const setup = this.#session.state?.setup;
    return setup?.game === 'tale' ? setup : undefined;
  }

  get #play(): Extract<Play, { game: 'tale' }> | undefined {
    const play = this.#session.state?.play;
    return play?.game === 'tale' ? play : undefined;
  }

  #target(): Target | undefined {
    const [{ story, spot } = {}, seat, session] = [this.#play?.voice, this.teller, this.#session];
    if (!this.voices.readyFor || !story || !spot || seat === undefined || this.left <= 0) return undefined;
    // Cut off, it cannot know that the floor has gone to someone who said no.
    if (session.status !== 'open' && this.unrecorded.length > 0) return undefined;
    const isMine = this.recorder?.device === session.state?.you.device;
    return isMine ? { story, spot, seat, name: session.name(seat) } : undefined;
  }

  /** A voice that its owner has refused leaves this browser and, if it is one of this device's, the host. */
  #takeOutRefused(): void {
    const { code, state } = this.#session;
    for (const take of outbox.takes) {
      if (take.table === code && this.unrecorded.includes(take.seat)) untrack(() => outbox.discard(take));
    }
    const mine = this.unrecorded.filter((seat) => state?.you.seats.includes(seat));
    const story = this.#play?.voice?.story;
    for (const { id, seat } of this.kept) {
      if (!story || seat === null || !mine.includes(seat) || this.#removing.includes(id)) continue;
      this.#removing.push(id);
      void untrack(() => this.voices.remove(story, id)).then(() => {
        this.#removing = this.#removing.filter((other) => other !== id);
      });
    }
  }
}
