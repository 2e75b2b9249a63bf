// Takes drafts to stories that are not on the screen: those of an earlier game, or of another table.

import type { Trouble } from '../../i18n/problems';
import {
  betweenPieces,
  type Draft,
  isTooLong,
  MOST_CHARACTERS,
  plan,
  reconciled,
  withParagraph,
} from './draft';
import { type StoryAddress, storedDraft, storeDraft } from './stored';
import { isGone, type Visit, visiting } from './visit';

const TOO_LONG: Trouble = { code: 'story_too_long', max: MOST_CHARACTERS };

let last: Promise<unknown> = Promise.resolve();

/** Two deliveries of one draft would each take the other's words for another device's. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = last.then(work, work);
  last = done;
  return done;
}

function failed(at: StoryAddress, trouble: Trouble): Trouble {
  if (isGone(trouble)) storeDraft(at, undefined);
  return trouble;
}

/** A draft that cannot be delivered is kept, unless its story is gone. */
async function deliver(visit: Visit, at: StoryAddress): Promise<Trouble | undefined> {
  for (;;) {
    const { value: story, trouble } = await visit.read(at);
    if (trouble) return failed(at, trouble);
    const kept = storedDraft(at);
    if (!kept) return;
    const draft = reconciled(kept, story.text);
    if (isTooLong(draft.text)) return TOO_LONG;
    const next = plan(draft, story.text);
    if (next.type !== 'send') return void storeDraft(at, undefined);
    storeDraft(at, { text: draft.text, known: [story.text, next.result] });
    const refusal = await visit.write(at, story.revision, next.splice);
    if (refusal && refusal.code !== 'story_changed') return failed(at, refusal);
    if (refusal || next.result !== draft.text) await betweenPieces();
  }
}

function forEachStory(
  stories: StoryAddress[],
  work: (visit: Visit, at: StoryAddress) => Promise<unknown>,
): Promise<void> {
  return inTurn(async () => {
    const drafted = stories.filter(storedDraft);
    for (const table of new Set(drafted.map((at) => at.table))) {
      await visiting(table, async (visit) => {
        for (const at of drafted) if (at.table === table) await work(visit, at);
      });
    }
  });
}

export const deliverDrafts = (stories: StoryAddress[]): Promise<void> => forEachStory(stories, deliver);

/** Drops the drafts of those stories that were erased, and sends nothing. */
export function dropErasedDrafts(stories: StoryAddress[]): Promise<void> {
  return forEachStory(stories, async (visit, at) => {
    const { trouble } = await visit.read(at);
    if (trouble) failed(at, trouble);
  });
}

/** Adds a paragraph to a story. Asked again after a failure, it does not add it twice. */
export function addToStory(at: StoryAddress, words: string): Promise<Trouble | undefined> {
  return inTurn(() =>
    visiting(at.table, async (visit) => {
      const { value: story, trouble } = await visit.read(at);
      if (trouble) return failed(at, trouble);
      const untouched: Draft = { text: story.text, known: [story.text] };
      const draft = reconciled(storedDraft(at) ?? untouched, story.text);
      const isAdded = `\n${draft.text}`.endsWith(`\n${words}`);
      const text = isAdded ? draft.text : withParagraph(draft.text, words);
      if (isTooLong(text)) return TOO_LONG;
      storeDraft(at, { ...draft, text });
      return deliver(visit, at);
    }),
  );
}
