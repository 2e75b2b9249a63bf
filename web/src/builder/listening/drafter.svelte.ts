import { outbox } from '../../listening/outbox.svelte';
import type { Recording } from '../../listening/recordings';
import { voicesOf } from '../../listening/voices.svelte';
import type { ListedMedium, ListeningFault, MediumId, Seat, ServerMessage } from '../../protocol';
import { recall, remember } from '../../storage';
import type { Play } from '../play.svelte';
import { Dictation } from './dictation';
import { framesOf } from './frames';
import { Library } from './library.svelte';

/** In milliseconds: what the server writes down in one go, less the MP3s' padding. */
const LONGEST = 14 * 60_000;
/** Four times as fast as speech, and within the server's allowance. */
const SEND_EVERY = 65;
const READ_AGAIN_AFTER = 2000;
/** The voices that this browser has made a draft of, so that a corrected one does not come back. */
const DRAFTED = 'builder.drafted';
const MOST_REMEMBERED = 500;

/** On the adult's device, has the server's model draft the words of the voices that any device records. */
export class Drafter {
  readonly library = new Library((recording) => this.#dictates(recording));
  hasModel = $state(false);
  /** Why no words come. */
  fault: ListeningFault | undefined = $state();
  readonly #play: Play;
  #dictation: Dictation | 'loading' | undefined;
  #drafting = Promise.resolve();

  constructor(play: Play) {
    this.#play = play;
  }

  get recordings(): Recording[] {
    return this.library.recordings;
  }

  /** Works until the function that it returns is called. */
  work(): () => void {
    const timer = setInterval(() => this.#send(), SEND_EVERY);
    const stops = [
      this.library.follow((recording) => this.#letGo(recording)),
      this.#play.session.onMessage((message) => this.#receive(message)),
      () => clearInterval(timer),
    ];
    this.askForModel();
    return () => stops.forEach((stop) => stop());
  }

  /** Whether it is of the game in hand. */
  isCurrent({ table, game }: Recording): boolean {
    return table === this.#play.session.code && game === this.#play.number;
  }

  /** Makes a draft of those of a story's voices that have had none, once the host has them all. */
  draft(seat: Seat, voices: ListedMedium[]): void {
    const { session, number: game } = this.#play;
    const { teller: name, id: story } = this.#play.story(seat);
    if (!story || outbox.takes.some((take) => take.story === story)) return;
    const make = async (): Promise<void> => {
      const drafted = recall<MediumId[]>(DRAFTED, []);
      let millis = 0;
      const fresh = voices.filter(({ id }) => !drafted.includes(id));
      const ids = fresh
        .filter((voice, at) => (millis += voice.millis) <= LONGEST || at === 0)
        .map(({ id }) => id);
      if (ids.length === 0) return;
      const frames = await framesOf(ids.map((id) => () => voicesOf(session).read(story, id)));
      const [id = 0] = crypto.getRandomValues(new Uint32Array(1));
      const samples = frames.reduce((sum, { length }) => sum + length, 0);
      const told = { id, table: session.code, game, seat, name, date: Date.now(), about: [story, ...ids] };
      this.library.add({ ...told, voiced: true, samples, phrases: [], written: 0, finished: false }, frames);
      remember(DRAFTED, [...drafted, ...ids].slice(-MOST_REMEMBERED));
      return make();
    };
    // A voice that cannot be had now is asked for again with the table's next change.
    this.#drafting = this.#drafting.then(make).catch(() => undefined);
  }

  /** A model may be installed at any time. */
  askForModel(): void {
    const { session } = this.#play;
    if (session.welcome?.speech) session.say({ type: 'speech', request: { type: 'status' } });
  }

  #dictates({ id }: Recording): boolean {
    return typeof this.#dictation === 'object' && this.#dictation.recording.id === id;
  }

  /** It was deleted, or its story erased. */
  #letGo(recording: Recording): void {
    if (typeof this.#dictation !== 'object' || !this.#dictates(recording)) return;
    this.#dictation.end();
    this.#dictation = undefined;
  }

  #send(): void {
    const { session } = this.#play;
    if (typeof this.#dictation === 'object') return this.#dictation.step();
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
    if (message.type === 'speech') this.hasModel = message.model !== null;
    else if (message.type === 'welcome' || message.type === 'not_heard') {
      [this.#dictation, this.fault] = [undefined, message.type === 'welcome' ? undefined : message.fault];
      if (message.type === 'welcome') this.askForModel();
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

const drafters = new WeakMap<Play, Drafter>();

export function drafterOf(play: Play): Drafter {
  const drafter = drafters.get(play) ?? new Drafter(play);
  drafters.set(play, drafter);
  return drafter;
}
