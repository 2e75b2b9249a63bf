import { ESLint } from 'eslint';
import { expect, test, vi } from 'vitest';

// The first file loads the parsers.
vi.setConfig({ testTimeout: 60_000 });
// These files do not exist, so the type checker cannot read them.
const untyped = { languageOptions: { parserOptions: { projectService: false } } };
const eslint = new ESLint({ overrideConfig: { ...untyped, rules: { 'baseline/use-baseline': 'off' } } });

/** @type {(file: string, code: string) => Promise<string>} */
async function complaints(file, code) {
  const text = file.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${file}` });
  const kept = messages.filter(({ ruleId, fatal }) => fatal || ruleId === 'no-restricted-syntax');
  return kept.map(({ message }) => message).join('\n');
}

test.each([
  ['ui/A.svelte', "import B from '../tale/B.svelte';"],
  ['net/a.ts', "import type { B } from '../tale/b';"],
  ['net/a.svelte.ts', "type B = import('../tale/b').B;"],
  ['builder/tools/A.svelte', "void import('../../follow/B.svelte');"],
  ['builder/a.ts', "export { b } from '../tale/b';"],
  ['tale/a.ts', "export * from '../builder/b';"],
  ['shelf/a.ts', "import '../builder/b.css';"],
  ['storage.ts', "import './ui/b';"],
])('%s may not say %s', async (file, code) => {
  expect(await complaints(file, code)).toContain('only from the layers below');
});

test.each([
  ['tale/a.ts', "import '../ui/../follow/b';", 'shortest'],
  ['tale/a.ts', "import './../follow/b';", 'shortest'],
  ['tale/a.ts', "import '/src/follow/b';", 'shortest'],
  ['tale/a.ts', 'void import(`../follow/b`);', 'plain string'],
  ['unlisted/a.ts', 'export {};', 'a layer'],
  ['ui/A.svelte', 'let sheet: HTMLElement;', '| undefined'],
])('%s may not get round it with %s', async (file, code, complaint) => {
  expect(await complaints(file, code)).toContain(complaint);
});

test.each([
  ['tale/hand/A.svelte', "import '../../ui/b'; import '../../route.svelte'; import 'svelte';"],
  ['builder/tools/a.ts', "import '../table/b'; import '../../builder-kit/b';"],
  ['ui/A.svelte', 'let sheet: HTMLElement | undefined;'],
])('%s may say %s', async (file, code) => {
  expect(await complaints(file, code)).toBe('');
});
