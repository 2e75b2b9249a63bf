import { onErased } from '../../drafts/erased.svelte';
import { Retry } from '../../drafts/retry';
import type { Sound } from '../../listening/capture';
import {
  isDeleted,
  onWordsChangedElsewhere,
  type Recording,
  store,
  storedRecordings,
  storedSound,
} from '../../listening/recordings';

/** This browser's recordings, in memory and kept in step with its database. */
export class Library {
  recordings: Recording[] = $state([]);
  /** Those that the database refused. They are offered again until it takes them. */
  #refused: number[] = $state.raw([]);
  readonly #sound: Record<number, Sound[] | undefined> = {};
  readonly #isBusy: (recording: Recording) => boolean;
  readonly #reading = new Retry(() => this.#read());
  readonly #mending = new Retry(() => this.#mend());
  #isRead = false;

  /** A recording that `isBusy` is getting words in this tab. */
  constructor(isBusy: (recording: Recording) => boolean) {
    this.#isBusy = isBusy;
  }

  /** Whether some would not outlast the page. */
  get unsaved(): boolean {
    return this.#refused.length > 0;
  }

  /** Follows the database until the function that it returns is called. `ongone` hears of each deletion. */
  follow(ongone: (recording: Recording) => void): () => void {
    this.#isRead = false;
    void this.#reading.now();
    const stops = [
      onWordsChangedElsewhere(() => void this.#takeOthersWords().catch(() => undefined)),
      onErased(() => this.#dropDeleted().forEach(ongone)),
      () => this.#reading.stop(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  add(recording: Recording, frames: Sound[]): void {
    this.#sound[recording.id] = frames;
    this.recordings.push(recording);
    this.save(recording, frames);
  }

  async sound({ id }: Recording): Promise<Sound[]> {
    return (this.#sound[id] ??= await storedSound(id));
  }

  save(recording: Recording, frames: Sound[] = []): void {
    store($state.snapshot(recording), frames).catch(() => {
      if (this.#refused.includes(recording.id)) return;
      this.#refused = [...this.#refused, recording.id];
      void this.#mending.now();
    });
  }

  async #read(): Promise<boolean> {
    if (this.#isRead) return true;
    const stored = await storedRecordings();
    this.recordings.unshift(...stored.filter(({ id }) => this.recordings.every((known) => known.id !== id)));
    return (this.#isRead = true);
  }

  /** Any of a refused recording's frames may be missing, so all are stored again. */
  async #mend(): Promise<boolean> {
    for (const id of this.#refused) {
      const recording = this.recordings.find((other) => other.id === id);
      if (recording) await store($state.snapshot(recording), [...(this.#sound[id] ?? [])]);
      this.#refused = this.#refused.filter((other) => other !== id);
    }
    return !this.unsaved;
  }

  async #takeOthersWords(): Promise<void> {
    for (const stored of await storedRecordings()) {
      const known = this.recordings.find(({ id }) => id === stored.id);
      if (!known || this.#isBusy(known) || this.#refused.includes(known.id)) continue;
      if (known.samples !== stored.samples) this.#sound[known.id] = undefined;
      Object.assign(known, stored);
    }
  }

  #dropDeleted(): Recording[] {
    const gone = this.recordings.filter(isDeleted);
    this.recordings = this.recordings.filter((recording) => !isDeleted(recording));
    for (const { id } of gone) this.#sound[id] = undefined;
    return gone;
  }
}
