import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { keptFiles } from './offline.js';

vi.mock('workbox-core', () => ({ cacheNames: { precache: 'site' } }));
afterEach(() => vi.unstubAllGlobals());

const SITE = 'https://example.test/veillee/';
const [INDEX, CARD, STORY, OLD_STORY] = [
  'models-1.json',
  'builder-2.bin',
  'models-3.bin',
  'models-0.bin',
].map((name) => `assets/narrator/fr/${name}`);

test('the model stories’ clips are not fetched ahead', () => {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(dirname(join(folder, CARD)), { recursive: true });
  for (const name of [INDEX, CARD, STORY]) writeFileSync(join(folder, name), '');
  expect(keptFiles(folder, ['fr'])).toEqual([CARD, INDEX]);
});

test('a story’s clip is kept once it is heard, until a version has no use for it', async () => {
  const kept = new Set([SITE + OLD_STORY]);
  const cache = {
    keys: async () => [...kept].map((url) => ({ url })),
    put: async ({ url }) => kept.add(url),
    delete: async (url) => kept.delete(url),
  };
  vi.stubGlobal('self', { location: SITE, registration: {} });
  vi.stubGlobal('caches', { open: async () => cache });
  vi.stubGlobal('CLIPS', []);
  vi.stubGlobal('ON_DEMAND', [STORY]);
  const { fetchAndKeep, keepClips } = await import('../../site/narrator.js');

  vi.stubGlobal('fetch', async () => new Response('', { status: 503 }));
  await fetchAndKeep({ url: SITE + STORY });
  expect(kept).not.toContain(SITE + STORY);

  vi.stubGlobal('fetch', async () => new Response('sound'));
  expect(await (await fetchAndKeep({ url: SITE + STORY })).text()).toBe('sound');
  await keepClips('fr');
  expect([...kept]).toEqual([SITE + STORY]);
});
