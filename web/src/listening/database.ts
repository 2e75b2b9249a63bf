// The browser's own databases, which may close under us: Safari does that to a page in the background.

import { PREFIX } from '../storage';
import type { Sound } from './capture';

const STORES = ['recordings', 'sound'];

type Work<T> = (recordings: IDBObjectStore, sound: IDBObjectStore) => IDBRequest<T> | undefined;

/** A recording's sound is kept in pieces, each under its id and a number. */
const piecesOf = (id: number | string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

export class SoundDatabase<Recording> {
  readonly #name: string;
  #opened: Promise<IDBDatabase> | undefined;

  constructor(name: string) {
    this.#name = PREFIX + name;
  }

  /** A transaction that fails is made once more, on a new connection. */
  transact<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T | undefined> {
    return this.#attempt(mode, work).catch(() => this.#attempt(mode, work));
  }

  async all(): Promise<Recording[]> {
    try {
      return (await this.transact('readonly', (all) => all.getAll() as IDBRequest<Recording[]>)) ?? [];
    } catch (error) {
      // A browser that forbids this site a database has kept none.
      if (error instanceof DOMException && error.name === 'SecurityError') return [];
      throw error;
    }
  }

  async sound(id: number | string): Promise<Sound[]> {
    const read: Work<Sound[]> = (_, sound) => sound.getAll(piecesOf(id)) as IDBRequest<Sound[]>;
    return (await this.transact('readonly', read)) ?? [];
  }

  async delete(id: number | string): Promise<void> {
    await this.transact('readwrite', (recordings, sound) => {
      sound.delete(piecesOf(id));
      return recordings.delete(id);
    });
  }

  #open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore('recordings', { keyPath: 'id' });
        request.result.createObjectStore('sound');
      };
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
      request.onerror = () => reject(request.error);
    });
  }

  async #attempt<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T | undefined> {
    const connection = (this.#opened ??= this.#open());
    try {
      const transaction = (await connection).transaction(STORES, mode);
      const request = work(transaction.objectStore('recordings'), transaction.objectStore('sound'));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request?.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      if (this.#opened === connection) this.#opened = undefined;
      connection.then((database) => database.close()).catch(() => undefined);
      throw error;
    }
  }
}
