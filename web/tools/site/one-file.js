// `veillee.html`: a browser lets a local page load no module, font or data from beside it.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { filesIn, integrityOf } from './files.js';
import { withPolicy } from './policy.js';

// The program comes as base64, since HTML's parser would change a NUL in it, or stop at a closing tag.
const LOADER = `const bytes = Uint8Array.from(atob(document.getElementById('program').text), (c) => c.charCodeAt(0));
document.head.append(Object.assign(document.createElement('script'), { type: 'module', text: new TextDecoder().decode(bytes) }));`;

/** @param {string} outDir */
async function buildInOnePiece(outDir) {
  await build({
    configFile: 'vite.site.config.ts',
    mode: 'site',
    logLevel: 'error',
    define: { 'import.meta.env.VITE_ONE_FILE': '"true"' },
    build: {
      outDir,
      assetsInlineLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
}

/**
 * `siteFile`, in `src/net/host.ts`, finds each by its path.
 * @param {string} folder
 * @param {RegExp} wanted
 */
function embed(folder, wanted) {
  return filesIn(folder)
    .filter((name) => wanted.test(name))
    .map(
      (name) =>
        `<script type="text/plain" id="${name}">${readFileSync(join(folder, name), 'base64')}</script>\n`,
    )
    .join('');
}

/** @param {string} site The folder, with its PDFs and licences. */
export async function writeOneFile(site) {
  const built = mkdtempSync(join(tmpdir(), 'veillee-'));
  try {
    await buildInOnePiece(built);
    const page = readFileSync(join(built, 'index.html'), 'utf8');
    /** @param {RegExp} reference */
    const named = (reference) => readFileSync(join(built, reference.exec(page)?.[1] ?? ''), 'utf8');
    const script = named(/src="([^"]+\.js)"/);
    const style = named(/href="([^"]+\.css)"/);
    const icon = `data:image/svg+xml;base64,${readFileSync(join(built, 'icon.svg'), 'base64')}`;
    const bare = withPolicy(page.replace(/ *(<script[^>]*><\/script>|<link[^>]*>)\n/g, ''), {
      script: `'${integrityOf(LOADER)}' '${integrityOf(script)}'`,
      style: `'${integrityOf(style)}'`,
      worker: 'blob:',
      files: 'data:',
    });
    const inside = [
      `<link rel="icon" href="${icon}" />\n<style>${style}</style>\n<script type="module">${LOADER}</script>\n`,
      `<script type="text/plain" id="program">${Buffer.from(script).toString('base64')}</script>\n`,
      embed(built, /^assets\/.*\.(bin|json|svg)$/),
      embed(site, /^(print|licences)\//),
    ].join('');
    writeFileSync(
      join(site, 'veillee.html'),
      bare.replace('</head>', () => `${inside}</head>`),
    );
  } finally {
    rmSync(built, { recursive: true });
  }
}
