// SQLite's file. It is all in memory, and each of its pages is a record in IndexedDB.

/** As in `crates/browser/src/disk.rs`. */
const PAGE = 4096;
const STORES = ['pages', 'head'];

interface Head {
  /** It counts the commits, so that a worker which has missed one cannot store another. */
  revision: number;
  size: number;
}

function finished(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error('another tab has become the host'));
  });
}

function connect(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

const same = (one: Uint8Array | undefined, other: Uint8Array): boolean =>
  one !== undefined && one.every((byte, at) => byte === other[at]);

export class Pages {
  /** While it is set, a write that would change anything is refused. */
  full = false;
  size: number;
  readonly #database: IDBDatabase;
  readonly #stored: Map<number, Uint8Array>;
  readonly #written = new Map<number, Uint8Array>();
  #head: Head;

  private constructor(database: IDBDatabase, head: Head, stored: Map<number, Uint8Array>) {
    this.#database = database;
    this.#head = head;
    this.#stored = stored;
    this.size = head.size;
  }

  /** It writes nothing, so a browser with no room left still opens what it has. */
  static async open(name: string): Promise<Pages> {
    const database = await connect(name);
    const transaction = database.transaction(STORES);
    const head: IDBRequest<Head | undefined> = transaction.objectStore('head').get(0);
    const numbers = transaction.objectStore('pages').getAllKeys();
    const pages = transaction.objectStore('pages').getAll();
    await finished(transaction);
    const stored = new Map(numbers.result.map((number, at) => [number as number, pages.result[at]]));
    return new Pages(database, head.result ?? { revision: 0, size: 0 }, stored);
  }

  read(offset: number, into: Uint8Array): number {
    if (offset >= this.size) return 0;
    const [number, start] = [Math.floor(offset / PAGE), offset % PAGE];
    const page = this.#written.get(number) ?? this.#stored.get(number) ?? new Uint8Array(PAGE);
    into.set(page.subarray(start, start + into.length));
    return into.length;
  }

  write(offset: number, page: Uint8Array): boolean {
    const number = offset / PAGE;
    if (same(this.#stored.get(number), page)) this.#written.delete(number);
    else if (this.full) return false;
    else this.#written.set(number, page.slice());
    this.size = Math.max(this.size, offset + PAGE);
    return true;
  }

  truncate(size: number): void {
    this.size = size;
    for (const number of this.#written.keys()) if (number * PAGE >= size) this.#written.delete(number);
  }

  /** Stores all that was written since the last commit, or none of it. */
  async commit(): Promise<void> {
    if (this.#written.size === 0 && this.size === this.#head.size) return;
    const head = { revision: this.#head.revision + 1, size: this.size };
    const transaction = this.#database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const [pages, heads] = [transaction.objectStore('pages'), transaction.objectStore('head')];
    const before: IDBRequest<Head | undefined> = heads.get(0);
    before.onsuccess = () => {
      if ((before.result?.revision ?? 0) !== this.#head.revision) transaction.abort();
    };
    if (head.size < this.#head.size) pages.delete(IDBKeyRange.lowerBound(head.size / PAGE));
    for (const [number, page] of this.#written) pages.put(page, number);
    heads.put(head, 0);
    await finished(transaction);
    for (let number = head.size / PAGE; number < this.#head.size / PAGE; number++)
      this.#stored.delete(number);
    for (const [number, page] of this.#written) this.#stored.set(number, page);
    this.#head = head;
    this.#written.clear();
  }

  rollBack(): void {
    this.#written.clear();
    this.size = this.#head.size;
  }
}
