// The Rust and npm packages that the lock files name.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Package
 * @property {string} name
 * @property {string} version
 * @property {string} licence An SPDX expression, or empty.
 * @property {string} folder Where it is, if it is installed.
 * @property {string} source Where to get it.
 * @property {string[]} authors
 */

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** What the licence file says, for packages whose manifest only points to it. @type {Record<string, string>} */
const READ_FROM_THEIR_FILES = { 'dejavu-fonts-ttf': 'Bitstream-Vera', 'svg-tags': 'MIT' };

/**
 * For every platform.
 * @returns {Map<string, Package>} By Cargo's id.
 */
export function crates() {
  const json = execFileSync('cargo', ['metadata', '--locked', '--format-version', '1'], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  /** @type {{ id: string, name: string, version: string, license: string | null, source: string | null, manifest_path: string, authors: string[] }[]} */
  const packages = JSON.parse(json).packages;
  return new Map(
    packages
      .filter(({ source }) => source !== null)
      .map(({ id, name, version, license, manifest_path, authors }) => [
        id,
        {
          name,
          version,
          authors,
          // Older crates write a choice with a slash.
          licence: license?.replace(/\s*\/\s*/g, ' OR ') ?? READ_FROM_THEIR_FILES[name] ?? '',
          folder: dirname(manifest_path),
          source: `cargo info ${name}@${version}`,
        },
      ]),
  );
}

/**
 * @param {string} lockFile
 * @returns {Package[]}
 */
export function npmPackages(lockFile) {
  /** @type {Record<string, { version: string, license?: string }>} */
  const packages = JSON.parse(readFileSync(lockFile, 'utf8')).packages;
  return Object.entries(packages)
    .filter(([path]) => path !== '')
    .map(([path, { version, license = '' }]) => {
      const name = path.replace(/.*node_modules\//, '');
      return {
        name,
        version,
        authors: [],
        licence: READ_FROM_THEIR_FILES[name] ?? license,
        folder: join(dirname(lockFile), path),
        source: `npm pack ${name}@${version}`,
      };
    });
}
