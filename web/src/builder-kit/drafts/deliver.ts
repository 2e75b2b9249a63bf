// Takes drafts to stories that are not on the screen: those of an earlier game, or of another table.

import { checkErased } from '../../drafts/erased.svelte';
import { Retry } from '../../drafts/retry';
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
import { draftedStories, draftName, type StoryAddress, storedDraft, storeDraft, storyDrafts } from './stored';
import { isErasedAtTable, isGone, type Visit, visiting } from './visit';

const TOO_LONG: Trouble = { code: 'story_too_long', max: MOST_CHARACTERS };

let last: Promise<unknown> = Promise.resolve();
let isOnScreen: ((at: StoryAddress) => boolean) | undefined;

/** Two deliveries of one draft would each take the other's words for another device's. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = last.then(work, work);
  last = done;
  return done;
}

/** Drops a draft only if its story was erased. One that is merely not there may come back. */
export async function dropIfErased(at: StoryAddress, trouble: Trouble | undefined): Promise<void> {
  const about = storedDraft(at)?.about;
  if (about?.length && isGone(trouble)) await checkErased(about);
  else if (isErasedAtTable(trouble)) storeDraft(at, undefined);
}

async function deliver(visit: Visit, at: StoryAddress): Promise<Trouble | undefined> {
  for (;;) {
    const { value: story, trouble } = await visit.read(at);
    if (trouble) return trouble;
    const kept = storedDraft(at);
    if (!kept) return;
    const draft = reconciled(kept, story.text);
    if (isTooLong(draft.text)) return TOO_LONG;
    const next = plan(draft, story.text);
    if (next.type !== 'send') return void storeDraft(at, undefined);
    storeDraft(at, { ...draft, known: [story.text, next.result] });
    const refusal = await visit.write(at, story.revision, next.splice);
    if (refusal && refusal.code !== 'story_changed') return refusal;
    if (refusal || next.result !== draft.text) await betweenPieces();
  }
}

/** Resolves to whether each draft was taken or refused by its table. */
async function deliverAll(): Promise<boolean> {
  const away = draftedStories().filter((at) => !isOnScreen?.(at));
  const due = away.filter((at) => !storyDrafts.isEditedElsewhere(draftName(at)));
  let isDone = due.length === away.length;
  for (const table of new Set(due.map((at) => at.table))) {
    await visiting(table, async (visit) => {
      for (const at of due.filter((at) => at.table === table)) {
        const trouble = await deliver(visit, at);
        await dropIfErased(at, trouble);
        if (trouble?.code === 'unreachable') isDone = false;
        else storyDrafts.noteRefusal(draftName(at), trouble);
      }
    });
  }
  return isDone;
}

export const delivery = new Retry(() => inTurn(deliverAll));

/** Leaves these stories to the page that shows them, until the function that it returns is called. */
export function leaveToScreen(shown: (at: StoryAddress) => boolean): () => void {
  isOnScreen = shown;
  return () => {
    if (isOnScreen === shown) isOnScreen = undefined;
    void delivery.now();
  };
}

/** Adds a paragraph to a story. Asked again after a failure, it does not add it twice. */
export function addToStory(
  at: StoryAddress & Pick<Draft, 'about'>,
  words: string,
): Promise<Trouble | undefined> {
  return inTurn(() =>
    visiting(at.table, async (visit) => {
      const { value: story, trouble } = await visit.read(at);
      if (trouble) return trouble;
      const untouched: Draft = { text: story.text, known: [story.text], about: at.about };
      const draft = reconciled(storedDraft(at) ?? untouched, story.text);
      const isAdded = `\n${draft.text}`.endsWith(`\n${words}`);
      const text = isAdded ? draft.text : withParagraph(draft.text, words);
      if (isTooLong(text)) return TOO_LONG;
      storeDraft(at, { ...draft, text });
      return deliver(visit, at);
    }),
  );
}
