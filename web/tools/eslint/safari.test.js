import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { expect, test } from 'vitest';

test('what came after Safari 16.0 is refused in a component’s script and styles', async () => {
  const code = `<script lang="ts">
    const signal = AbortSignal.any([AbortSignal.timeout(1)]);
    const word = /(?<=l’)\\w+/;
    document.createElement('p').showPopover();
  </script>
  <style>
    p:has(b) { height: 1dvh; }
    p { color: color-mix(in srgb, red, blue); }
    p:user-invalid { color: red; }
  </style>`;
  // The type checker reads only files that its project has.
  const [{ messages }] = await new ESLint().lintText(code, { filePath: 'src/App.svelte' });
  const inScript = messages.filter(({ ruleId }) => /baseline|restricted/.test(ruleId));
  const [{ warnings }] = (await stylelint.lint({ code, codeFilename: 'src/App.svelte' })).results;
  expect([...inScript, ...warnings].map(({ line }) => line)).toEqual([2, 3, 4, 8, 9]);
}, 120_000);
