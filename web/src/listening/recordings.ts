// The sound that the adult's drafts are made from, in this browser's own database.

import { isErased, markErased } from '../drafts/erased.svelte';
import { t } from '../drafts/messages';
import { retryAll } from '../drafts/retry';
import type { About } from '../drafts/store.svelte';
import type { Code, Seat } from '../protocol';
import { onChangeElsewhere, remember } from '../storage';
import { notices } from '../ui/notices.svelte';
import type { Sound } from './capture';
import { SoundDatabase } from './database';

export interface Phrase {
  /** In samples. */
  start: number;
  end: number;
  words: string;
}

export interface Recording extends About {
  id: number;
  table: Code;
  game: number;
  seat: Seat;
  name: string;
  date: number;
  samples: number;
  /** Whether it is a copy of its story's voices. Release 0.2.0 kept a recording nowhere else. */
  voiced?: boolean;
  /** The draft. */
  phrases: Phrase[];
  /** How many samples the server has dealt with, and whether those are all. */
  written: number;
  finished: boolean;
}

/** The database tells other tabs nothing, and storage does. */
const CHANGED = 'recordings.changed';

const database = new SoundDatabase<Recording>('recordings');

export const wordsOf = ({ phrases }: Recording): string =>
  phrases
    .map(({ words }) => words.trim())
    .filter(Boolean)
    .join(' ');

/** Whether it was deleted, or its story erased. The database may not have let go of it yet. */
export const isDeleted = ({ id, about = [] }: Recording): boolean => isErased([String(id), ...about]);

export const markDeleted = (recordings: Recording[]): void =>
  markErased(recordings.map(({ id }) => String(id)));

/** Oldest first. */
export async function storedRecordings(): Promise<Recording[]> {
  return (await database.all()).filter((recording) => !isDeleted(recording)).sort((a, b) => a.date - b.date);
}

export const storedSound = (id: number): Promise<Sound[]> => database.sound(id);

/** `frames` are the end of its sound. */
export async function store(recording: Recording, frames: Sound[]): Promise<void> {
  await database.transact('readwrite', (recordings, sound) => {
    if (isDeleted(recording)) return undefined;
    let end = recording.samples;
    for (const frame of [...frames].reverse()) {
      sound.put(frame, [recording.id, end]);
      end -= frame.length;
    }
    return recordings.put(recording);
  });
  if (frames.length === 0) remember(CHANGED, Math.random());
}

/** Tells when another tab has changed a recording's words. Returns the way to stop. */
export const onWordsChangedElsewhere = (listener: () => void): (() => void) =>
  onChangeElsewhere((key) => key === CHANGED && listener());

/** Takes the deleted ones out of the database. */
export async function purgeRecordings(): Promise<void> {
  for (const { id } of (await database.all()).filter(isDeleted)) await database.delete(id);
}

/** If the database refuses, the page says so, and the sweep for erased drafts tries again. */
export function deleteRecording(recording: Recording): void {
  markDeleted([recording]);
  purgeRecordings().catch(() => {
    notices.warn(t.notErased);
    retryAll();
  });
}
