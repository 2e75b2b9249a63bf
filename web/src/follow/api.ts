import type { Answer } from '../net/api';
import { ask, download, hasShelf } from '../shelf/api';
import { recall, remember } from '../storage';
import { outbox } from './unsent/outbox.svelte';

/** Asks something of this shelf's follow-up. */
export function follow<T>(method: string, path: string, body?: unknown): Promise<Answer<T>> {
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
  const answer = await follow<boolean>('POST', 'lock');
  // Other tabs hear of this, and drop what they show.
  if (answer.value) remember('follow.locked', Date.now());
  return answer;
}

export async function lockIfShared(): Promise<void> {
  if (isShared() && (await hasShelf())) await lock();
}
