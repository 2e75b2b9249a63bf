import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/** A server that knows these keys, and a browser that has just loaded the page. */
async function visit(shelves: Record<string, string | null>, cookies: string[] = []) {
  const sent: string[] = [];
  vi.stubGlobal('fetch', (path: string, { method = 'GET', headers = {} }: RequestInit) => {
    const key = (headers as Record<string, string>)['shelf-key'] ?? '';
    sent.push(key);
    if (path.endsWith('spare/keys')) return Response.json(method === 'GET' ? cookies : null);
    if (method === 'POST') return Response.json({ key: 'new' }, { status: ((shelves.new = null), 200) });
    if (key in shelves) return Response.json({ name: shelves[key], key });
    return Response.json({ code: 'shelf', refusal: { code: 'no_shelf' } }, { status: 403 });
  });
  vi.resetModules();
  const [{ ask, put }, keys] = [await import('./api'), await import('./keys')];
  const opened = async (how = ask) => (await how<{ key: string }>('GET', 'shelf')).value?.key;
  return { opened, put, sent, ...keys };
}

function hold(entries: Record<string, unknown>) {
  for (const [key, value] of Object.entries(entries))
    localStorage.setItem(`veillee.${key}`, JSON.stringify(value));
}

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, json: string) => stored.set(key, json),
    removeItem: (key: string) => stored.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('a key that another data folder refuses opens its shelf again afterwards, and so does the other', async () => {
  hold({ shelf: 'first' });
  const elsewhere = await visit({});
  expect(await elsewhere.opened(elsewhere.put)).toBe('new');
  expect(await (await visit({ first: null })).opened()).toBe('first');
  expect(await (await visit({ new: null })).opened()).toBe('new');
});

test('a named shelf whose key is refused is remembered by name, until it opens again', async () => {
  hold({ shelf: 'first', 'shelf.name': 'Les hiboux' });
  const elsewhere = await visit({});
  expect([await elsewhere.opened(), elsewhere.lostShelf()]).toEqual([undefined, 'Les hiboux']);
  const back = await visit({ first: 'Les hiboux' });
  expect([await back.opened(), back.shelfName(), back.lostShelf()]).toEqual(['first', 'Les hiboux', null]);
});

test('with its storage cleared, a browser finds its shelves in its cookies, the named one first', async () => {
  const { opened } = await visit({ plain: null, named: 'Les hiboux' }, ['dead', 'plain', 'named']);
  expect(await opened()).toBe('named');
});

test('the key of a named shelf that was opened on plain HTTP is kept, and never sent there again', async () => {
  hold({ shelf: 'named', 'shelf.name': 'Les hiboux', 'shelf.waiting': 'plain' });
  vi.stubGlobal('isSecureContext', false);
  const { opened, sent, others } = await visit({ named: 'Les hiboux', plain: null });
  expect(await opened()).toBe('plain');
  expect(sent).not.toContain('named');
  expect(others()).toEqual([{ key: 'named', name: 'Les hiboux' }]);
});
