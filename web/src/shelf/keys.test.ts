import { afterEach, expect, test, vi } from 'vitest';
import { ask, hasShelf, lostShelf, openShelf, shelfName } from './api';

afterEach(() => vi.unstubAllGlobals());

const answer = (body: object, status = 200) =>
  vi.stubGlobal('fetch', () => Promise.resolve(Response.json(body, { status })));

async function open() {
  answer({ key: 'a key' });
  await openShelf({ name: 'Les hiboux', passphrase: 'trois petits chats' }, true);
}

test('a shelf whose key is refused is remembered by name, until it is opened again', async () => {
  await open();
  answer({ code: 'shelf', refusal: { code: 'no_shelf' } }, 403);
  await ask('GET', 'shelf');
  await ask('GET', 'shelf');
  expect([hasShelf(), shelfName(), lostShelf()]).toEqual([false, null, 'Les hiboux']);
  await open();
  expect([hasShelf(), shelfName(), lostShelf()]).toEqual([true, 'Les hiboux', null]);
});
