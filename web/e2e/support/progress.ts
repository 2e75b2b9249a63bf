import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { banner, start } from './builder';
import { addChildren, endStory, link, prepareLesson, protect, unlock, writeStory } from './follow';
import type { Server } from './server';
import { expect } from './test';

export const TOLD =
  'Euh, un matin, le le petit ogre est parti et il a vu une fée. Et après ? La fée avait peur parce que l’ogre était grand. ' +
  'Alors il a eu une idée. Il a chanté une chanson très douce sous l’arc-en-ciel. Ensuite ils ont mangé des crêpes au sucre. ' +
  'Aujourd’hui ils sont contents.';

/** Makes a follow-up in which each child has told `TOLD` once, and stops on its first page. */
export async function firstLesson(page: Page, names: string[], address = './#/follow') {
  await page.goto(address);
  await protect(page);
  await addChildren(page, names);
  await prepareLesson(page, 'Les causes', () => page.getByLabel('Mots visés').fill('chanter, donc'));
  await expect(page.getByRole('option', { selected: true }).first()).toHaveText('Les causes');
  await start(page);
  for (const name of names) {
    await writeStory(page, name, TOLD);
    await endStory(page);
  }
  await expect(page.getByRole('article').last()).toContainText('sont contents');
  await link(page, 'Suivi des enfants').click();
  await expect(banner(page)).toHaveText('Le suivi est verrouillé');
  await unlock(page);
  await expect(link(page, /1 histoire/)).toHaveCount(names.length);
}

const COPY = `
import secrets, sqlite3, sys
path, name, copies = sys.argv[1:]
with sqlite3.connect(path) as db:
    (story,) = db.execute("""SELECT story.id FROM stories story JOIN follow child ON child.id = story.child
        WHERE json_extract(child.summary, '$.name') = ?""", [name]).fetchone()
    for weeks in range(int(copies), 0, -1):
        id = secrets.token_hex(16)
        values = {"id": id, "story": story, "earlier": weeks * 604800000}
        db.execute("""INSERT INTO follow SELECT :id, shelf, kind, parent, at - :earlier, revision, size, summary, body
            FROM follow WHERE id = :story""", values)
        db.execute("""INSERT INTO stories SELECT :id, kind, NULL, game, place, child, :id, at - :earlier, changed_at,
            revision, stage, size, head, telling FROM stories WHERE id = :story""", values)
        db.execute("INSERT INTO episodes SELECT :id, place, about, words FROM episodes WHERE story = :story", values)
        print(id)
`;

/** Gives a child a past: copies of their one story, a week apart. Returns their ids, oldest first. */
export function backdate({ data }: Server, name: string, copies: number) {
  const options = ['-c', COPY, join(data, 'veillee.db'), name, String(copies)];
  return execFileSync('python3', options, { encoding: 'utf8' }).trim().split('\n');
}

/** Asks the follow-up something with this page's key. */
export function ask<T>(page: Page, method: string, path: string, body?: unknown) {
  return page.evaluate(
    async ({ method, path, body }) => {
      const key = JSON.parse(localStorage.getItem('veillee.shelf') ?? '') as string;
      const headers = { 'shelf-key': key, 'content-type': 'application/json' };
      const response = await fetch(`api/follow/${path}`, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as T;
    },
    { method, path, body },
  );
}
