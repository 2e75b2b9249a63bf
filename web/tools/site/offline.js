import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { FOLDER } from '../narrator/bundles.js';
import { filesIn, integrityOf } from './files.js';

const WORKER = 'service-worker.js';

/** @param {string} name */
const isClips = (name) => name.startsWith(`${FOLDER}/`);

/**
 * The model stories' clips are too large to fetch ahead, so each is kept once it has been heard.
 * @param {string} name
 */
const isOnDemand = (name) => isClips(name) && /\/models-\w+\.bin$/.test(name);

/** The core makes the same PDFs, and every browser that runs it takes the fonts as WOFF2. */
const SPARE = /^print\/|\.woff$/;

/**
 * What a browser fetches ahead for use offline. Of the narrator, that is only the language in use.
 * @param {string} folder
 * @param {string[]} languages
 */
export const keptFiles = (folder, languages = ['fr', 'en']) =>
  filesIn(folder)
    .filter((name) => ![WORKER, 'veillee.html'].includes(name) && !SPARE.test(name) && !isOnDemand(name))
    .filter((name) => !isClips(name) || languages.some((lang) => name.startsWith(`${FOLDER}/${lang}/`)));

/**
 * Writes the service worker for the folder as it now is.
 * @param {string} folder
 */
export async function writeServiceWorker(folder) {
  const files = keptFiles(folder).map((url) => {
    const integrity = integrityOf(readFileSync(join(folder, url)));
    // An asset's name has its hash, so what the page has already fetched is not fetched again.
    return { url, integrity, revision: url.startsWith('assets/') ? null : integrity.slice(7, 23) };
  });
  const entry = fileURLToPath(new URL(`../../site/${WORKER}`, import.meta.url));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: {
      FILES: JSON.stringify(files.filter(({ url }) => !isClips(url))),
      CLIPS: JSON.stringify(files.filter(({ url }) => isClips(url))),
      ON_DEMAND: JSON.stringify(filesIn(folder).filter(isOnDemand)),
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      target: 'safari16',
      outDir: folder,
      emptyOutDir: false,
      lib: { entry, formats: ['iife'], name: 'worker', fileName: () => WORKER },
    },
  });
}
