// Puts the browser's host in the site's build. `src/host/built.d.ts` says what the client gets.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { drawAhead } from './drawing.js';

/** @param {string | Buffer} content */
const hash = (content) => createHash('sha256').update(content).digest('hex').slice(0, 8);

/** @returns {import('vite').Plugin} */
export function browserHost() {
  const folder = process.env.VEILLEE_WASM;
  if (!folder) throw new Error('Build the site with scripts/site.');
  const [core, sources] = [resolve(folder), resolve('src')];
  return {
    name: 'browser-host',
    enforce: 'pre',
    config: () => ({
      resolve: { alias: [{ find: /^virtual:core\/(.*)/, replacement: join(core, '$1.js') }] },
    }),

    transformIndexHtml: (html) => html.replace('{{edition}}', ''),

    resolveId(id, importer) {
      if (id === './server' && importer?.endsWith('/net/transport.ts'))
        return join(sources, 'host/transport.ts');
      if (id === 'virtual:site') return `\0${id}`;
    },

    async load(id) {
      if (id !== '\0virtual:site') return;
      /** @type {(fileName: string, source: string | Buffer) => string} */
      const emit = (fileName, source) => (this.emitFile({ type: 'asset', fileName, source }), fileName);
      /** Not every host compresses wasm, and some unpack a file that is named `.gz`. @param {string} name */
      const pack = (name) => {
        const wasm = readFileSync(join(core, `${name}_bg.wasm`));
        return emit(`assets/${name}-${hash(wasm)}.bin`, gzipSync(wasm, { level: 9 }));
      };
      const pictures = await drawAhead(core, sources);
      const drawn = {
        folder: `assets/art-${hash(JSON.stringify([...pictures]))}`,
        addresses: [...pictures.keys()],
      };
      [...pictures.values()].forEach((svg, number) => emit(`${drawn.folder}/${number}.svg`, svg));
      const modules = { starter: pack('starter'), whole: pack('whole') };
      return `export const MODULES = ${JSON.stringify(modules)}, DRAWN = ${JSON.stringify(drawn)};`;
    },
  };
}
