// After Vite's build, adds the PDFs, `veillee.html`, the policy and the service worker to the folder.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openCore } from './core.js';
import { writeServiceWorker } from './offline.js';
import { writeOneFile } from './one-file.js';
import { withPolicy } from './policy.js';

const [core = '', site = ''] = process.argv.slice(2);

const get = await openCore(core);
mkdirSync(join(site, 'print'));
for (const [deck, stem] of Object.entries({ tale: 'le-conte', builder: 'la-fabrique' })) {
  for (const lang of ['fr', 'en']) {
    const pdf = get(`api/decks/${deck}/file?format=pdf&paper=a4&lang=${lang}`);
    if (!pdf) throw new Error(`the core made no PDF of ${deck}`);
    writeFileSync(join(site, 'print', `${stem}-${lang}.pdf`), pdf);
  }
}

await writeOneFile(site);

const page = join(site, 'index.html');
const own = "'self'";
writeFileSync(
  page,
  withPolicy(readFileSync(page, 'utf8'), { script: own, style: own, worker: `${own} blob:`, files: own }),
);
await writeServiceWorker(site);
