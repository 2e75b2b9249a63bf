import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../site/files.js';
import { bundle, readIndex } from './bundles.js';
import { sentences } from './sentences.js';

const CLIPS = '../narrator/clips';
const index = readIndex(CLIPS);
const clips = Object.entries(index).flatMap(([script, languages]) =>
  Object.entries(languages).flatMap(([lang, names]) =>
    Object.entries(names).map(([text, name]) => ({ script, lang, text, file: `${lang}/${name}` })),
  ),
);

// `crates/decks/tests/narrator.rs` asks the same of the cards.
test('every prompt and instruction has a clip: if not, run scripts/narrator', () => {
  const wanted = Object.entries(sentences()).flatMap(([script, languages]) =>
    Object.entries(languages).flatMap(([lang, texts]) => texts.map((text) => [script, lang, text])),
  );
  expect(wanted).toContainEqual(['builder', 'en', 'Where does it happen?']);
  expect(wanted.filter(([script, lang, text]) => !index[script]?.[lang][text])).toEqual([]);
});

test('the clips are those of the index, and take under 12 MB for the games and 8 for the model stories', () => {
  const filesOf = (wanted) => [...new Set(wanted.map(({ file }) => file))].sort();
  const size = (wanted) => filesOf(wanted).reduce((sum, name) => sum + statSync(join(CLIPS, name)).size, 0);
  expect(filesIn(CLIPS).filter((name) => name.endsWith('.mp3'))).toEqual(filesOf(clips));
  expect(size(clips.filter(({ script }) => script !== 'models'))).toBeLessThan(12_000_000);
  expect(size(clips.filter(({ script }) => script === 'models'))).toBeLessThan(8_000_000);
});

test('each clip is cut whole from its bundle, and Le Conte has one bundle', () => {
  const { files, indexes } = bundle(CLIPS);
  const opened = new Map(
    [...files].map(([path, bytes]) => [path, path.endsWith('.json') && JSON.parse(bytes)]),
  );
  const damaged = clips.filter(({ script, lang, text, file }) => {
    const { files: paths, clips: places } = opened.get(indexes[script][lang]);
    const [number, start, end] = places[text];
    return !readFileSync(join(CLIPS, file)).equals(files.get(paths[number]).subarray(start, end));
  });
  expect(damaged).toEqual([]);
  for (const path of Object.values(indexes.tale)) expect(opened.get(path).files).toHaveLength(1);
});
