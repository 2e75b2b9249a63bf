// The keys that this browser holds. One that is refused is kept: the server may have been started on
// another data folder, or the shelf may come back from the bin or from a backup.

import { request, type Answer } from '../net/api';
import { HAS_SERVER } from '../net/host';
import type { ShelfRefusal, ShelfView } from '../protocol';
import { noteSecureShelf } from '../secure/luggage';
import { forget, recall, remember } from '../storage';

export interface Held {
  key: string;
  /** Its shelf's, as far as this browser knows. */
  name: string | null;
}

const SPARES = 'api/shelf/spare/keys';
const watchers = new Set<() => void>();
let spares: Promise<Answer<string[]>> | undefined;
let searching: Promise<Held | null> | undefined;
let spared: string | undefined;

export function refused(answer: Answer<unknown>, code: ShelfRefusal['code']): boolean {
  return answer.trouble?.code === 'shelf' && answer.trouble.refusal.code === code;
}

export const opensNothing = (answer: Answer<unknown>): boolean =>
  refused(answer, 'no_shelf') || refused(answer, 'shelf_in_bin');

/** A named shelf's key never crosses a network in clear. */
export const maySend = ({ name }: Held): boolean => name === null || globalThis.isSecureContext !== false;

export const shelfName = (): string | null => recall<string | null>('shelf.name', null);

/** The name of a shelf whose key was refused here, and which is yet to be opened again. */
export const lostShelf = (): string | null => recall<string | null>('shelf.lost', null);
export const forgetLostShelf = (): void => forget('shelf.lost');

/** The key in use. */
export function current(): Held | null {
  const [key, name] = [recall<string | null>('shelf', null), shelfName()];
  if (key === null) return null;
  if (maySend({ key, name })) return { key, name };
  setAside({ key, name });
  return null;
}

/** The last set aside first. */
export function others(): Held[] {
  const waiting = recall<string | null>('shelf.waiting', null);
  return [...(waiting ? [{ key: waiting, name: null }] : []), ...recall<Held[]>('shelf.others', [])];
}

/** For a key that is known to open nothing for good. */
export function discard(key: string): void {
  remember(
    'shelf.others',
    others().filter((other) => other.key !== key),
  );
  forget('shelf.waiting');
  if (recall('shelf', null) === key) for (const stored of ['shelf', 'shelf.name']) forget(stored);
}

export function setAside(held: Held): void {
  discard(held.key);
  remember('shelf.others', [held, ...others()]);
}

/** The key that was in use is set aside. */
export async function adopt(held: Held): Promise<void> {
  const before = current();
  if (before) setAside(before);
  discard(held.key);
  remember('shelf', held.key);
  remember('shelf.name', held.name);
  if (held.name !== null) forgetLostShelf();
  await keepSpare(held);
}

/** Sets aside a key that has just been refused, unless another has replaced it since. */
export function lose(held: Held, answer: Answer<unknown>): void {
  if (current()?.key !== held.key) return;
  setAside(held);
  if (held.name !== null && refused(answer, 'no_shelf')) remember('shelf.lost', held.name);
  for (const watcher of watchers) watcher();
}

/** Tells a page as soon as any request finds the key refused. Returns the way to stop. */
export function onKeyLost(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Has the server put the key in a cookie, which outlasts this page's storage. Each visit renews it. */
export async function keepSpare({ key, name }: Held): Promise<void> {
  if (spared === key || !HAS_SERVER) return;
  spared = key;
  noteSecureShelf(name !== null);
  const { trouble } = await request(SPARES, { method: 'PUT', headers: { 'shelf-key': key } });
  if (trouble) spared = undefined;
  spares = undefined;
}

/** What a shelf weighs with nothing on it. */
const EMPTY = 512;

export const isEmpty = ({ name, bytes }: ShelfView): boolean => name === null && bytes <= EMPTY;

export function look(key: string): Promise<Answer<ShelfView>> {
  return request('api/shelf', { headers: { 'shelf-key': key } });
}

/** What each key but the one in use opens, those in cookies included. */
export async function tryOthers(): Promise<[Held, Answer<ShelfView>][]> {
  const { value, trouble } = await (spares ??= HAS_SERVER
    ? request<string[]>(SPARES)
    : Promise.resolve<Answer<string[]>>({ value: [] }));
  if (trouble) spares = undefined;
  const known = others();
  const spare = (value ?? []).filter((key) => known.every((other) => other.key !== key));
  const all = [...known.filter(maySend), ...spare.map((key) => ({ key, name: null }))];
  const tried = all.filter(({ key }) => key !== current()?.key);
  return Promise.all(
    tried.map(async (held): Promise<[Held, Answer<ShelfView>]> => [held, await look(held.key)]),
  );
}

async function search(): Promise<Held | null> {
  const open = (await tryOthers()).flatMap(([{ key }, { value }]) =>
    value ? [{ key, name: value.name }] : [],
  );
  const best = open.find(({ name }) => name !== null) ?? open[0];
  if (best && !current()) await adopt(best);
  return current();
}

/** The key in use or, with none, one of the others that opens a shelf here. */
export async function findShelf(): Promise<Held | null> {
  return current() ?? (searching ??= search().finally(() => (searching = undefined)));
}
