// What the oldest Safari that we serve lacks, by MDN's data.

import { createRequire } from 'node:module';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Identifier */
/** @typedef {{ file: string, line: number, feature: string }} Use */

const OLDEST = 16;

/** @type {import('@mdn/browser-compat-data').CompatData} */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/**
 * @param {string} feature A path such as `api.AbortSignal.any_static`.
 * @returns {Identifier | undefined}
 */
export function find(feature) {
  /** @type {Identifier | undefined} */
  let entry = /** @type {Identifier} */ (/** @type {unknown} */ (data));
  for (const name of feature.split('.'))
    entry = entry && Object.hasOwn(entry, name) ? entry[name] : undefined;
  return entry;
}

/**
 * Whether an iPhone lacks it. The build adds prefixes to CSS, and not to scripts.
 * @param {string} feature
 * @returns {boolean}
 */
export function isMissing(feature) {
  const support = find(feature)?.__compat?.support.safari_ios;
  if (!support) return false;
  return ![support].flat().some(({ version_added, version_removed, flags, prefix, alternative_name }) => {
    const renamed = (prefix ?? alternative_name) && !feature.startsWith('css.');
    const since = parseFloat(String(version_added).replace('≤', ''));
    const until = version_removed ? parseFloat(version_removed) : Infinity;
    return since <= OLDEST && until > OLDEST && !flags && !renamed;
  });
}

/**
 * @param {string} text
 * @param {number} offset
 * @returns {number} From 1.
 */
export function lineAt(text, offset) {
  return text.slice(0, offset).split('\n').length;
}
