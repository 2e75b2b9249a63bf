import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * A way to GET from the whole core, on an empty database.
 * @param {string} folder
 * @returns {Promise<(path: string) => Buffer | undefined>}
 */
export async function openCore(folder) {
  const file = Buffer.alloc(4 << 20);
  let size = 0;
  /** @type {Buffer | undefined} */
  let answer;
  /** @type {Record<string, (number: number, bytes: Uint8Array, body: Uint8Array) => unknown>} */
  const outside = {
    size: () => size,
    read: (offset, into) => file.copy(into, 0, offset, Math.max(offset, size)),
    write(offset, page) {
      file.set(page, offset);
      size = Math.max(size, offset + page.length);
      return true;
    },
    truncate: (to) => (size = to),
    respond: (status, _, body) => (answer = status === 200 ? Buffer.from(body) : undefined),
  };
  Object.assign(globalThis, { outside });
  // The query gives each call a module, and so a core, of its own.
  const glue = await import(`${pathToFileURL(join(folder, 'whole.js')).href}?${randomUUID()}`);
  glue.initSync({ module: readFileSync(join(folder, 'whole_bg.wasm')) });
  glue.mount();
  const host = new glue.Host();
  return (path) => {
    host.fetch('GET', path, [], new Uint8Array());
    return answer;
  };
}
