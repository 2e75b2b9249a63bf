import { afterEach, expect, test, vi } from 'vitest';
import { put } from './api';
import { expectLateWords, fetchLateWords, keepStories } from './keep';

vi.mock('./api', () => ({ put: vi.fn() }));
afterEach(() => vi.useRealTimers());

async function keep(table: string, game: number) {
  const story = { game, id: `${table}${game}` };
  vi.mocked(put).mockResolvedValue({ value: [story] });
  await keepStories(table, game);
  return story;
}

test('a listened book asks its table again, until its words have settled', async () => {
  const story = await keep('BCDFGH', 1);
  expect(await fetchLateWords(story.id)).toBe(false);
  expectLateWords('BCDFGH', story);
  expect(await fetchLateWords(story.id)).toBe(true);
  vi.setSystemTime(Date.now() + 3_600_000);
  expect([await fetchLateWords(story.id), await fetchLateWords(story.id)]).toEqual([true, false]);
});

test('it does not bring back the book of a later game', async () => {
  const story = await keep('JKLMNP', 1);
  expectLateWords('JKLMNP', story);
  await keep('JKLMNP', 2);
  expect(await fetchLateWords(story.id)).toBe(false);
});
