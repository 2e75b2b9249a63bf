import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { banner, cardsOn, enterRoll, lit, pick, piles } from '../support/builder';
import { firstTurn, storedPages } from '../support/host';
import { expect, test } from '../support/test';

const RELEASED = new URL('../../../crates/veillee/tests/schema-5/', import.meta.url);
const USER_VERSION = 63;

/** Less a table that was forged to make the rules panic, which only the binary can catch. */
function releasedDatabase(forged: string) {
  const file = test.info().outputPath('released.sqlite');
  copyFileSync(new URL('backup.sqlite', RELEASED), file);
  const script = `import sqlite3, sys
with sqlite3.connect(sys.argv[1]) as db: db.execute("DELETE FROM log WHERE code = ?", sys.argv[2:])`;
  execFileSync('python3', ['-c', script, file, forged]);
  return readFileSync(file, 'base64');
}

test('a database of an earlier schema is upgraded, and its books keep their words', async ({ device }) => {
  const page = await device('tablet');
  const { keys, books, tables } = JSON.parse(readFileSync(new URL('names.json', RELEASED), 'utf8'));
  await page.evaluate(
    async ([base64, key]) => {
      const file = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      localStorage.setItem(`veillee(${location.pathname}).shelf`, JSON.stringify(key));
      const opening = indexedDB.open(`veillee(${location.pathname}).host`, 1);
      opening.onupgradeneeded = () => {
        const pages = opening.result.createObjectStore('pages');
        for (let at = 0; at < file.length; at += 4096) pages.put(file.slice(at, at + 4096), at / 4096);
        opening.result.createObjectStore('head').put({ revision: 1, size: file.length }, 0);
      };
      await new Promise((stored) => (opening.onsuccess = stored));
      opening.result.close();
    },
    [releasedDatabase(tables.senseless.table), keys.home],
  );
  expect((await storedPages(page)).charCodeAt(USER_VERSION)).toBe(5);

  await page.goto(`./#/shelf/${books.behind.id}`);
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await expect(page.locator('body')).toContainText('La lune a perdu sa pantoufle.');
    expect((await storedPages(page)).charCodeAt(USER_VERSION)).toBeGreaterThan(5);
  }
});

test('a core that fails in mid-move is replaced, and the move counts once', async ({ device }) => {
  const page = await device('tablet');
  await firstTurn(page);
  await enterRoll(page, 3);
  await lit(piles(page)).first().waitFor();
  const [failing] = page.workers();
  await failing.evaluate(() => {
    Reflect.get(globalThis, 'outside').say = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await pick(page, lit(piles(page)).first());
  await expect(banner(page)).toContainText('Tom, lance le dé');
  expect(page.workers()).not.toContain(failing);
  await page.reload();
  await expect(cardsOn(page, 'Léa')).toHaveCount(1);
});
