import { readdirSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { EXCUSE, missingFrom } from './check.js';

const files = ['src', 'public']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => resolve(folder, name)),
  )
  .filter((file) => /\.(svelte|ts|js|css)$/.test(file) && !file.endsWith('.test.ts'));
const missing = missingFrom(new Map(files.map((file) => [file, readFileSync(file, 'utf8')])));

for (const { file, line, feature } of missing) console.error(`${relative('.', file)}:${line}: ${feature}`);
if (missing.length > 0) {
  console.error(`Safari 16 lacks these. Do without, or give a fallback and a comment: "${EXCUSE} …".`);
  process.exitCode = 1;
}
