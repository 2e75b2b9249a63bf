// Finds what the client uses and an iPhone with Safari 16.0 lacks. Syntax is left to the build, which lowers it.

import { usesInScripts } from './scripts.js';
import { usesInComponent, usesInStyles } from './styles.js';
import { isMissing } from './support.js';

/** A comment with these words, on a line or just above it, says what happens there instead. */
export const EXCUSE = 'Not in Safari 16:';

/** Without these, a page is only a little plainer, or they are for a mouse. */
const ORNAMENTS = /^css\.properties\.(text-wrap|scrollbar-\w+|cursor|resize)\b|\.contextmenu_event$/;

/**
 * @param {Map<string, string>} sources The text of each file, by absolute path.
 * @returns {import('./support.js').Use[]}
 */
export function missingFrom(sources) {
  const files = [...sources];
  const uses = [
    ...usesInScripts(new Map(files.filter(([file]) => /\.(svelte|ts|js)$/.test(file)))),
    ...files.flatMap(([file, text]) => (file.endsWith('.svelte') ? usesInComponent(file, text) : [])),
    ...files.flatMap(([file, text]) => (file.endsWith('.css') ? usesInStyles(file, text) : [])),
  ];
  const missing = uses.filter(({ file, line, feature }) => {
    if (!isMissing(feature) || ORNAMENTS.test(feature)) return false;
    const near = sources
      .get(file)
      ?.split('\n')
      .slice(Math.max(0, line - 2), line);
    return !near?.join().includes(EXCUSE);
  });
  return [...new Map(missing.map((use) => [JSON.stringify(use), use])).values()];
}
