import { beforeEach, expect, test, vi } from 'vitest';
import type { Trouble } from '../../i18n/problems';
import type { BuilderSplice } from '../../protocol';
import { remember } from '../../storage';
import { addToStory, delivery } from './deliver';
import { draftedStories, storeDraft } from './stored';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => undefined));

const AT = { table: 'BCDFGH', game: 1, seat: 2 };
let story: { text: string; revision: number };
let readTrouble: Trouble | undefined;
let writeTrouble: Trouble | null;

const visit = {
  read: async () => (readTrouble ? { trouble: readTrouble } : { value: story }),
  write: async (_at: unknown, revision: number, { start, end, text }: BuilderSplice) => {
    story = { text: story.text.slice(0, start) + text + story.text.slice(end), revision: revision + 1 };
    return writeTrouble;
  },
};

vi.mock('./visit', async (original) => ({
  ...(await original()),
  visiting: (_table: string, work: (on: typeof visit) => unknown) => work(visit),
}));

beforeEach(() => {
  [story, readTrouble, writeTrouble] = [{ text: 'Un ogre', revision: 1 }, undefined, null];
  storeDraft(AT, undefined);
});

function deliver(text: string, about?: string[]) {
  remember('builder.draft.BCDFGH.1.2', { text, known: ['Un ogre'], about });
  return delivery.now();
}

test('a draft joins its story, however many messages it takes, and is then forgotten', async () => {
  const text = `Un ogre${' dort'.repeat(900)}`;
  await deliver(text);
  expect([story.text, draftedStories()]).toEqual([text, []]);
});

test('both texts are kept when another device has written meanwhile', async () => {
  story.text = 'Un ogre chante.';
  await deliver('Un ogre dort.');
  expect(story.text).toBe('Un ogre chante.\nUn ogre dort.');
});

test('a draft with no id is dropped if its table has erased the story, and outlasts any other trouble', async () => {
  for (const code of ['unreachable', 'not_your_seat', 'no_such_seat', 'no_such_table', 'no_game'] as const) {
    readTrouble = { code };
    await deliver('Un ogre dort.');
    expect(draftedStories()).toEqual(code === 'no_such_seat' ? [] : [AT]);
  }
});

test('a draft with an id is dropped only once the server names it as erased', async () => {
  readTrouble = { code: 'no_such_seat' };
  for (const erased of [[], ['ogre']]) {
    vi.stubGlobal('fetch', async () => Response.json(erased));
    await deliver('Un ogre dort.', ['ogre']);
    expect(draftedStories()).toEqual(erased.length > 0 ? [] : [AT]);
  }
});

test('a paragraph whose acknowledgement was lost is not added twice', async () => {
  writeTrouble = { code: 'unreachable' };
  expect(await addToStory(AT, 'Il dort.')).toEqual(writeTrouble);
  writeTrouble = null;
  expect(await addToStory(AT, 'Il dort.')).toBeUndefined();
  expect([story.text, draftedStories()]).toEqual(['Un ogre\nIl dort.', []]);
});

test('a paragraph too many is refused, and leaves no draft', async () => {
  expect(await addToStory(AT, 'a'.repeat(100_000))).toMatchObject({ code: 'story_too_long' });
  expect([story.text, draftedStories()]).toEqual(['Un ogre', []]);
});
