// Takes erased stories and children out of this browser, where the server cannot reach.

import '../drawing/stored';
import './unsent/drafts';
import { fitWholeDrafts } from '../book/stored-corrections';
import { draftedStories, type StoryAddress, storedDraft, storeDraft } from '../builder-kit/drafts/stored';
import { isErasedAtTable, visiting } from '../builder-kit/drafts/visit';
import { checkErased } from '../drafts/erased.svelte';
import { t } from '../drafts/messages';
import { retryAll } from '../drafts/retry';
import { draftedIds } from '../drafts/store.svelte';
import { outbox } from '../listening/outbox.svelte';
import { markDeleted, purgeRecordings, type Recording, storedRecordings } from '../listening/recordings';
import { takes } from '../listening/takes';
import type { Answer } from '../net/api';
import { notices } from '../ui/notices.svelte';
import { erasure } from './erasure.svelte';

/** Of children erased here. A recording made outside their stories has nothing else to be known by. */
let erasedNames: string[] = [];
/** Each question opens a socket, so it is put once for a page, and again after an erasure. */
let areTablesAsked = false;

/** For what release 0.2.0 left with no id. Resolves to whether every table answered. */
async function askTables(recordings: Recording[]): Promise<boolean> {
  const unnamed: [StoryAddress, () => void][] = [];
  for (const at of draftedStories())
    if (!storedDraft(at)?.about) unnamed.push([at, () => storeDraft(at, undefined)]);
  for (const recording of recordings)
    if (!recording.about) unnamed.push([recording, () => markDeleted([recording])]);
  for (const [at, drop] of unnamed) {
    const { trouble } = await visiting(at.table, (visit) => visit.read(at));
    if (trouble?.code === 'unreachable') return false;
    if (isErasedAtTable(trouble)) drop();
  }
  return true;
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** Resolves to whether nothing erased is left. A part that fails does not hold up the others. */
export async function sweepErased(): Promise<boolean> {
  const names = erasedNames;
  const stored = await storedRecordings().catch(() => undefined);
  const recordings = stored ?? [];
  markDeleted(recordings.filter(({ name }) => names.includes(name)));
  const waiting = await takes.all().catch(() => undefined);
  if (stored) erasedNames = erasedNames.filter((name) => !names.includes(name));
  const parts = [
    stored !== undefined && waiting !== undefined,
    await checkErased([
      ...draftedIds(),
      ...recordings.flatMap(({ about = [] }) => about),
      ...[...(waiting ?? []), ...outbox.takes].map(({ story }) => story),
    ]),
    (areTablesAsked ||= (await fitWholeDrafts()) && (await askTables(recordings))),
    await succeeds(purgeRecordings()),
    await succeeds(outbox.purge()),
  ];
  if (parts.includes(false)) return false;
  erasure.unfinished = false;
  return true;
}

/** Waits for a request that erases stories, then erases their drafts here. `name` is that of an erased child. */
export async function withTheirDrafts<T>(request: Promise<Answer<T>>, name?: string): Promise<Answer<T>> {
  const answer = await request;
  if (answer.trouble) return answer;
  if (name) erasedNames = [...erasedNames, name];
  areTablesAsked = false;
  if (!(await sweepErased())) {
    erasure.unfinished = true;
    notices.warn(t.notErased);
    retryAll();
  }
  return answer;
}
