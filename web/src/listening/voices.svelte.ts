import { markErased } from '../drafts/erased.svelte';
import { explain } from '../i18n/problems';
import { atTable, codeOf, listMedia, type MediaHome, readMedium, removeMedium } from '../net/media';
import type { Session } from '../net/session.svelte';
import type {
  DeviceId,
  ListedMedium,
  StoryMedium,
  MediumId,
  ReadyRecorder,
  ServerMessage,
  StoryId,
} from '../protocol';
import { notices } from '../ui/notices.svelte';
import { outbox, supersedes } from './outbox.svelte';
import { Recorder } from './recorder.svelte';
import { SAMPLE_RATE } from './resampler';
import type { Take } from './takes';
import { wav } from './wav';

function listed({ id, spot, seat, date: at, samples }: Take): ListedMedium {
  const millis = Math.round((samples * 1000) / SAMPLE_RATE);
  return { id, kind: 'voice', spot, seat, at, millis, size: 2 * samples, removable: true };
}

/** A table's voices and drawings as this page has them, and its way to record. */
export class Voices extends Recorder {
  /** The devices that are recording now. */
  recorders: DeviceId[] = $state.raw([]);
  /** Those whose microphone is open for a tale, recording or not. */
  ready: ReadyRecorder[] = $state.raw([]);
  readonly #session: Session;
  #lists: Record<StoryId, ListedMedium[] | undefined> = $state.raw({});
  /** The last request for each list that is not stale. Only a list that is shown is asked for again. */
  #asked: Record<StoryId, unknown> = {};
  #staleness = $state(0);

  constructor(session: Session) {
    super(session);
    this.#session = session;
  }

  /** Works until the function that it returns is called. */
  work(): () => void {
    const stops = [
      this.#session.onMessage((message) => this.#receive(message)),
      outbox.onSent((take, medium) => this.#sent(take, medium)),
      () => this.stop(),
    ];
    void outbox.send();
    return () => stops.forEach((stop) => stop());
  }

  /** Oldest first, with the takes that the host does not have yet. It is reactive. */
  media(story: StoryId): ListedMedium[] {
    void this.#staleness;
    this.#asked[story] ??= this.#list(story);
    const waiting = outbox.takes.filter((take) => take.story === story);
    const stored = (this.#lists[story] ?? []).filter(({ id }) => waiting.every((take) => take.id !== id));
    return [...stored, ...waiting.map(listed)].filter(
      ({ kind, spot, at: date }) =>
        kind !== 'voice' || !waiting.some((take) => supersedes(take, { story, spot, date })),
    );
  }

  /** A voice's sound, or a drawing. The page says why if it cannot be had. */
  async read(story: StoryId, id: MediumId): Promise<Blob | undefined> {
    const take = outbox.takes.find((other) => other.id === id);
    const frames = take && (await outbox.sound(take).catch(() => undefined));
    if (frames?.length) return wav(frames);
    const { value, trouble } = await readMedium(this.#home(story), id);
    if (trouble) notices.warn(explain(trouble));
    return value;
  }

  /** Resolves to whether it is gone. */
  async remove(story: StoryId, id: MediumId): Promise<boolean> {
    const take = outbox.takes.find((other) => other.id === id);
    if (take) outbox.discard(take);
    const { trouble } = await removeMedium(this.#home(story), id);
    if (trouble && !take && codeOf(trouble) !== 'no_such_medium') {
      notices.warn(explain(trouble));
      return false;
    }
    // The drafts that were made from it go too.
    markErased([id]);
    this.#lists = { ...this.#lists, [story]: this.#lists[story]?.filter((other) => other.id !== id) };
    this.changed(story);
    return true;
  }

  /** This page has changed a story's voices or drawings: it lists them again, and so do the others. */
  changed(story: StoryId): void {
    this.#session.say({ type: 'media_changed', story });
    this.#stale(story);
  }

  #home(story: StoryId): MediaHome {
    return atTable(this.#session.code, story, this.#session.token);
  }

  #list(story: StoryId): unknown {
    const asking: Promise<void> = listMedia(this.#home(story)).then(({ value }) => {
      if (value && this.#asked[story] === asking) this.#lists = { ...this.#lists, [story]: value };
    });
    return asking;
  }

  #stale(story?: StoryId): void {
    this.#asked = story ? { ...this.#asked, [story]: undefined } : {};
    this.#staleness++;
  }

  #sent(take: Take, medium: StoryMedium | undefined): void {
    if (take.table !== this.#session.code) return;
    if (medium) {
      const isKept = ({ id, kind, spot }: ListedMedium): boolean =>
        id !== take.id && !(take.replace && kind === 'voice' && spot === take.spot);
      const others = (this.#lists[take.story] ?? []).filter(isKept);
      this.#lists = { ...this.#lists, [take.story]: [...others, { ...medium, removable: true }] };
      this.changed(take.story);
    } else if (take.replace && !this.live) this.trouble = 'silent';
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'recording') [this.recorders, this.ready] = [message.devices, message.ready];
    else if (message.type === 'media_changed') this.#stale(message.story);
    else if (message.type === 'welcome') {
      [this.recorders, this.ready] = [[], []];
      if (this.live) this.declare();
      this.#stale();
      void outbox.send();
    }
  }
}

const all = new WeakMap<Session, Voices>();

export function voicesOf(session: Session): Voices {
  const voices = all.get(session) ?? new Voices(session);
  all.set(session, voices);
  return voices;
}
