// Naming a shelf, opening it, closing it, and what else changes which key this browser uses.

import { request, type Answer } from '../net/api';
import { newToken } from '../net/identity';
import type { RecoveredShelf, ShelfCredentials, ShelfKey, ShelfRecovery } from '../protocol';
import { noteSecureShelf } from '../secure/luggage';
import { ask, init, put } from './api';
import {
  adopt,
  current,
  discard,
  findShelf,
  forgetLostShelf,
  type Held,
  opensNothing,
  setAside,
} from './keys';

/** For a key that may have crossed a network in clear, and is about to guard more. */
export async function renewKey(): Promise<Answer<unknown>> {
  const made = await put('GET', 'shelf');
  const old = current();
  if (made.trouble || !old) return made;
  const fresh = { ...old, key: newToken() };
  // It is kept first, since the answer may be lost.
  setAside(fresh);
  const answer = await ask('PUT', 'shelf/key', fresh.key);
  if (answer.trouble) return answer;
  discard(old.key);
  await adopt(fresh);
  return answer;
}

/** For the shelf in use, once it has been given a name. */
export async function noteName(name: string): Promise<void> {
  const held = current();
  if (held) await adopt({ ...held, name: name.trim() });
  noteSecureShelf(true);
}

export async function nameShelf(credentials: ShelfCredentials): Promise<Answer<unknown>> {
  const renewed = (await findShelf())?.name ? undefined : await renewKey();
  if (renewed?.trouble) return renewed;
  const answer = await ask('PUT', 'shelf/name', credentials);
  if (!answer.trouble) await noteName(credentials.name);
  return answer;
}

/** Unless it is merged, this browser's own shelf waits, and comes back when the other is closed. */
export async function openShelf(credentials: ShelfCredentials, merge: boolean): Promise<Answer<ShelfKey>> {
  const own = merge ? await findShelf() : null;
  const answer = await request<ShelfKey>('api/shelf/key', init('POST', own?.key ?? '', credentials));
  if (answer.value) await adopt({ key: answer.value.key, name: credentials.name.trim() });
  return answer;
}

export async function recoverShelf(recovery: ShelfRecovery): Promise<Answer<RecoveredShelf>> {
  const answer = await ask<RecoveredShelf>('POST', 'shelf/recovery', recovery);
  if (answer.value) await adopt({ key: answer.value.key, name: recovery.name.trim() });
  return answer;
}

export async function closeShelf(): Promise<Answer<null>> {
  const held = current();
  const answer = await ask<null>('DELETE', 'shelf/key');
  if (answer.trouble && !opensNothing(answer)) return answer;
  if (held) discard(held.key);
  forgetLostShelf();
  noteSecureShelf(false);
  return { value: null };
}

/** Its key is kept, to bring it back from the bin. */
export async function deleteShelf(passphrase: string): Promise<Answer<null>> {
  const held = current();
  const answer = await ask<null>('DELETE', 'shelf', passphrase);
  if (held && !answer.trouble) setAside(held);
  return answer;
}

export async function bringShelfBack(held: Held): Promise<Answer<null>> {
  const answer = await request<null>('api/shelf/return', init('POST', held.key));
  if (!answer.trouble && held.name !== null) await adopt(held);
  return answer;
}

/** Moves to the shelf in use all that another, unnamed one holds. */
export async function mergeShelf({ key }: Held): Promise<Answer<null>> {
  const answer = await ask<null>('POST', 'shelf/merge', key);
  if (!answer.trouble) discard(key);
  return answer;
}
