import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { narrator } from './tools/narrator/plugin.js';

/** Browsers accept Brotli only over HTTPS, and phones reach a laptop over HTTP: hence both. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: (_, { mode }) => mode !== 'site',
    writeBundle({ dir = 'dist' }): void {
      for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
        if (!/\.(js|json|css|svg)$/.test(name)) continue;
        const path = join(dir, name);
        const bytes = readFileSync(path);
        writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
        writeFileSync(`${path}.br`, brotliCompressSync(bytes));
      }
    },
  };
}

const server = process.env.VEILLEE_SERVER ?? 'http://127.0.0.1:7373';

export default defineConfig({
  // Relative addresses work under any sub-path of a proxy.
  base: './',
  plugins: [svelte({ configFile: false }), narrator(), precompress()],
  build: { target: ['safari16', 'chrome107', 'firefox110'], assetsInlineLimit: 0 },
  server: {
    fs: { allow: ['..'] },
    proxy: { '^/(api|art|icons|packs|healthz|socket)': { target: server, ws: true } },
  },
});
