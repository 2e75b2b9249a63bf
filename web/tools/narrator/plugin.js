// Puts the narrator's clips in the build. `src/narrator/built.d.ts` says what the client gets.

import { resolve } from 'node:path';
import { bundle } from './bundles.js';

const ID = 'virtual:narrator';

/** @returns {import('vite').Plugin} */
export function narrator() {
  /** @type {ReturnType<typeof bundle> | undefined} */
  let bundled;
  const made = () => (bundled ??= bundle(resolve('../narrator/clips')));
  return {
    name: 'narrator',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) =>
      id === `\0${ID}` ? `export const INDEXES = ${JSON.stringify(made().indexes)};` : undefined,

    generateBundle() {
      for (const [fileName, source] of made().files) this.emitFile({ type: 'asset', fileName, source });
    },

    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const file = made().files.get(request.url?.slice(1) ?? '');
        if (file) response.end(file);
        else next();
      });
    },
  };
}
