// A take is one stretch of a voice. It waits in this browser's database until the host has it.

import { isErased } from '../drafts/erased.svelte';
import type { Code, MediumId, Seat, Spot, StoryId } from '../protocol';
import { PREFIX } from '../storage';
import type { Sound } from './capture';
import { SoundDatabase } from './database';
import { SAMPLE_RATE } from './resampler';

export interface Target {
  story: StoryId;
  spot: Spot;
  /** Whose voice it is. */
  seat: Seat;
  name: string;
  /** Whether it takes the place of what is on that spot, or follows it. */
  replace?: boolean;
}

export interface Take extends Target {
  id: MediumId;
  table: Code;
  token: string;
  date: number;
  samples: number;
}

/** In samples. */
export const LONGEST_TAKE = 15 * 60 * SAMPLE_RATE;

export const takes = new SoundDatabase<Take>('takes');

/** Whether it was thrown away, or its story erased. The database may not have let go of it yet. */
export const isDiscarded = ({ id, story }: Take): boolean => isErased([id, story]);

/** Held by the tab that records it or sends it. A browser that has a microphone has locks. */
export const lockOf = ({ id }: Take): string => `${PREFIX}take.${id}`;

/** Half a second, which is all that a crash can lose. */
const FRAMES_A_WRITE = 5;

/** A take that is being recorded. Its sound is in memory too, in case the database refuses it. */
export class OpenTake {
  readonly take: Take;
  readonly frames: Sound[] = [];
  #stored = 0;
  #writing = Promise.resolve(true);
  #unlock = (): void => undefined;

  constructor(take: Take) {
    this.take = take;
    const closed = new Promise<void>((resolve) => (this.#unlock = resolve));
    void navigator.locks.request(lockOf(take), () => closed);
  }

  /** From time to time, gives a promise of whether all so far is stored. */
  add(frame: Sound): Promise<boolean> | undefined {
    this.take.samples += frame.length;
    return this.frames.push(frame) % FRAMES_A_WRITE === 0 ? this.#store() : undefined;
  }

  /** Resolves to whether all of it is stored. */
  async close(): Promise<boolean> {
    const isStored = await this.#store();
    this.#unlock();
    return isStored;
  }

  #store(): Promise<boolean> {
    const write = async (): Promise<boolean> => {
      const [from, frames, take] = [this.#stored, this.frames.slice(this.#stored), { ...this.take }];
      if (frames.length === 0) return true;
      await takes.transact('readwrite', (recordings, sound) => {
        if (isDiscarded(take)) return undefined;
        frames.forEach((frame, at) => sound.put(frame, [take.id, from + at]));
        return recordings.put(take);
      });
      this.#stored += frames.length;
      return true;
    };
    return (this.#writing = this.#writing.then(write).catch(() => false));
  }
}
