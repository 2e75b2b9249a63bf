import type { Answer } from '../net/api';
import { ask, download, hasShelf } from '../shelf/api';
import { forget, recall, remember } from '../storage';
import { outbox } from './unsent/outbox.svelte';

const LOCK_DUE = 'follow.lock-due';

/** Whether the adult has locked this device, and the server has yet to hear of it. */
export const isLockDue = (): boolean => recall(LOCK_DUE, false);

async function sendLock(): Promise<Answer<boolean>> {
  const answer = await ask<boolean>('POST', 'follow/lock');
  if (answer.trouble?.code !== 'unreachable') forget(LOCK_DUE);
  return answer;
}

/** Asks something of this shelf's follow-up. */
export async function follow<T>(method: string, path: string, body?: unknown): Promise<Answer<T>> {
  if (isLockDue()) await sendLock();
  if (isLockDue()) return { trouble: { code: 'unreachable' } };
  return ask(method, path ? `follow/${path}` : 'follow', body);
}

/** Has the browser save one of the follow-up's files. */
export function save(path: string, name: string): Promise<Answer<null>> {
  return download(`follow/${path}`, name);
}

/** A device is taken to be shared with children until its adult says that it is not. */
export const isShared = (): boolean => recall('follow.shared', true);
export const setShared = (shared: boolean): void => remember('follow.shared', shared);

export async function lock(): Promise<Answer<boolean>> {
  await outbox.sendBeforeLock();
  const answer = await sendLock();
  const isOffline = answer.trouble?.code === 'unreachable';
  if (isOffline) remember(LOCK_DUE, true);
  // Other tabs hear of this, and drop what they show.
  if (answer.value || isOffline) remember('follow.locked', Date.now());
  return isOffline ? { value: true } : answer;
}

export async function lockIfShared(): Promise<void> {
  if (isShared() && (await hasShelf())) await lock();
}
