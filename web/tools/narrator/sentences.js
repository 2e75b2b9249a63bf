// The client's own sentences that have a clip: every string in `LINES`, of every `spoken.ts`.

/// <reference types="vite/client" />

/** @typedef {Record<'fr' | 'en', string[]>} Sentences */

const MODULES = import.meta.glob('../../src/**/spoken.ts', { eager: true, import: 'LINES' });

/** @type {(value: unknown) => string[]} */
const strings = (value) =>
  typeof value === 'string' ? [value] : Object.values(Object(value)).flatMap(strings);

/** By script, which is the folder of `src` that says them. */
export function sentences() {
  /** @type {Record<string, Sentences>} */
  const scripts = {};
  for (const [path, lines] of Object.entries(MODULES)) {
    const script = (scripts[path.split('/')[3] ?? ''] ??= { fr: [], en: [] });
    for (const lang of /** @type {const} */ (['fr', 'en']))
      script[lang].push(...strings(Object(lines)[lang]));
  }
  return scripts;
}
