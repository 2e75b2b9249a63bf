import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { filesIn, integrityOf } from './files.js';

const WORKER = 'service-worker.js';

/**
 * What a browser keeps for use offline.
 * @param {string} folder
 */
export const keptFiles = (folder) =>
  filesIn(folder).filter((name) => ![WORKER, 'veillee.html'].includes(name));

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
    define: { FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'safari16',
      outDir: folder,
      emptyOutDir: false,
      lib: { entry, formats: ['iife'], name: 'worker', fileName: () => WORKER },
    },
  });
}
