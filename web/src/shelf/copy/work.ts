import type { FollowView, ShelfEntry, ShelfView } from '../../protocol';
import { ask, refused } from '../api';
import { current } from '../keys';
import { copyKey, stampOf } from './changes.svelte';

/** The shelf in use, as far as its copy is concerned. */
export interface Work {
  key: string;
  isSealed: boolean;
  isEmpty: boolean;
  /** The follow-up is part of the copy, so none can be made until it is unlocked. */
  isLocked: boolean;
  /** Differs after any change. */
  state: string;
  /** Differs after a child is erased. */
  erasure: string;
}

/** Nothing, if there is no shelf or it cannot be read. */
export async function readWork(): Promise<Work | undefined> {
  if (!current()) return undefined;
  const [key, followed, erasure] = [copyKey(), stampOf('follow'), stampOf('erasure')];
  const { value: entries } = await ask<ShelfEntry[]>('GET', 'shelf/items?q=');
  const { value: shelf } = await ask<ShelfView>('GET', 'shelf');
  if (!entries || !shelf || key !== copyKey()) return undefined;
  const follow = shelf.name === null ? undefined : await ask<FollowView>('GET', 'follow');
  const isLocked = !!follow && refused(follow, 'locked');
  const records = follow?.value
    ? follow.value.children.length + follow.value.lessons.length + follow.value.models.length
    : 0;
  const items = entries.map(({ id, revision, changed_at, title }) => [id, revision, changed_at, title]);
  const bytes = new TextEncoder().encode(JSON.stringify([items, shelf.bytes, followed, erasure]));
  return {
    key,
    isSealed: shelf.name !== null,
    isEmpty: entries.length + records === 0 && !isLocked,
    isLocked,
    state: btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)))),
    erasure,
  };
}
