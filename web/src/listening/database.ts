// The browser's own database, which may close under us: Safari does that to a page in the background.

import { PREFIX } from '../storage';

const STORES = ['recordings', 'sound'];

type Work<T> = (recordings: IDBObjectStore, sound: IDBObjectStore) => IDBRequest<T> | undefined;

let opened: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`${PREFIX}recordings`, 1);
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

async function attempt<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T | undefined> {
  const connection = (opened ??= open());
  try {
    const transaction = (await connection).transaction(STORES, mode);
    const request = work(transaction.objectStore('recordings'), transaction.objectStore('sound'));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    if (opened === connection) opened = undefined;
    connection.then((database) => database.close()).catch(() => undefined);
    throw error;
  }
}

/** A transaction that fails is made once more, on a new connection. */
export function transact<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T | undefined> {
  return attempt(mode, work).catch(() => attempt(mode, work));
}
