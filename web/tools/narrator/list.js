// Prints the client's spoken sentences as JSON, for `narrator/lines.py`.

import { createServer } from 'vite';

const vite = await createServer({
  configFile: 'vitest.config.ts',
  logLevel: 'error',
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { sentences } = await vite.ssrLoadModule('/tools/narrator/sentences.js');
console.log(JSON.stringify(sentences()));
await vite.close();
