// What pages and the worker say to each other. An id is a request's or a socket's, and starts with its tab's.

import type { HostTrouble } from '../i18n/serverless';

export type Module = 'starter' | 'whole';

export type Ask =
  | { type: 'fetch'; id: string; method: string; path: string; headers: string[]; body: Blob | string }
  | { type: 'greet' | 'send'; id: string; text: string }
  /** Of one socket, or of all those of a tab. */
  | { type: 'close'; id: string };

export type Tell =
  | { type: 'response'; id: string; status: number; headers: string[]; body: Uint8Array<ArrayBuffer> }
  | { type: 'message'; id: string; text: string }
  | { type: 'closed'; id: string }
  | { type: 'failed'; id: string; code: HostTrouble['code'] | 'disk_full' | 'storage_failed' };

export interface Start {
  type: 'start';
  database: string;
  seed?: number;
  pace?: number;
}

export type ToWorker = Start | Ask | { type: 'module'; module: Module; gzipped: Blob | undefined };

/** `stopped`: it can no longer be trusted, and another is to start from what is stored. */
export type FromWorker = Tell | { type: 'load'; module: Module } | { type: 'stopped' };
