// The adult's recordings, in this browser's own database. They go nowhere else.

import type { Sound } from './capture';
import type { Code, Seat } from '../protocol';

export interface Phrase {
  /** In samples. */
  start: number;
  end: number;
  words: string;
}

export interface Recording {
  id: number;
  table: Code;
  game: number;
  seat: Seat;
  name: string;
  date: number;
  samples: number;
  /** The draft. */
  phrases: Phrase[];
  /** How many samples the server has dealt with, and whether those are all. */
  written: number;
  finished: boolean;
}

let opened: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('veillee.recordings', 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore('recordings', { keyPath: 'id' });
      request.result.createObjectStore('sound');
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact<T>(
  mode: IDBTransactionMode,
  work: (recordings: IDBObjectStore, sound: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const transaction = (await (opened ??= open())).transaction(['recordings', 'sound'], mode);
  const request = work(transaction.objectStore('recordings'), transaction.objectStore('sound'));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const framesOf = (id: number): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

export function storedRecordings(): Promise<Recording[]> {
  return transact('readonly', (recordings) => recordings.getAll() as IDBRequest<Recording[]>);
}

export function storedSound(id: number): Promise<Sound[]> {
  return transact('readonly', (_, sound) => sound.getAll(framesOf(id)) as IDBRequest<Sound[]>);
}

/** `frame` is the end of its sound. */
export function store(recording: Recording, frame?: Sound): Promise<unknown> {
  return transact('readwrite', (recordings, sound) => {
    if (frame) sound.put(frame, [recording.id, recording.samples]);
    return recordings.put(recording);
  });
}

export function erase(id: number): Promise<unknown> {
  return transact('readwrite', (recordings, sound) => {
    sound.delete(framesOf(id));
    return recordings.delete(id);
  });
}
