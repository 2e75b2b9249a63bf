// This browser's shelf. It gets one silently, the first time that it has something to keep.

import type { Trouble } from '../i18n/problems';
import { request, type Answer } from '../net/api';
import type {
  Problem,
  RecoveredShelf,
  ShelfCredentials,
  ShelfKey,
  ShelfRecovery,
  ShelfRefusal,
  ShelfView,
  WordedFault,
} from '../protocol';
import { forget, recall, remember } from '../storage';
import { notices } from '../ui/notices.svelte';
import { t } from './messages';

/** A photo or a whole shelf may take minutes over a poor connection. */
const PATIENCE = 600_000;

/** Where a deck or a story is read from. */
export type Source = { id: string } | { link: string } | { builtIn: string };

let creating: Promise<Answer<ShelfKey>> | undefined;

const key = (): string | null => recall<string | null>('shelf', null);
/** A link comes out of a message with whatever punctuation followed it. */
const digits = (link: string): string => /^[0-9a-f]*/.exec(link)?.[0] ?? '';
export const hasShelf = (): boolean => key() !== null;
export const shelfName = (): string | null => recall<string | null>('shelf.name', null);

/** The name of a shelf that was closed here from elsewhere, by a new passphrase, and is yet to be opened again. */
export const lostShelf = (): string | null => recall<string | null>('shelf.lost', null);
export const forgetLostShelf = (): void => forget('shelf.lost');

function noteName(name: string): void {
  remember('shelf.name', name.trim());
  forgetLostShelf();
}

const keyWatchers = new Set<() => void>();

/** Tells a page as soon as any request finds the key refused. Returns the way to stop. */
export function onKeyLost(watcher: () => void): () => void {
  keyWatchers.add(watcher);
  return () => keyWatchers.delete(watcher);
}

/** Forgets the key that a request used, if it was refused and no other has replaced it since. */
function checkKey(answer: Answer<unknown>, used: string | null): void {
  if (!refused(answer, 'no_shelf') || key() !== used) return;
  remember('shelf', null);
  remember('shelf.lost', shelfName() ?? lostShelf());
  forget('shelf.name');
  if (used !== null) for (const watcher of keyWatchers) watcher();
}

export function refused(answer: Answer<unknown>, code: ShelfRefusal['code']): boolean {
  return answer.trouble?.code === 'shelf' && answer.trouble.refusal.code === code;
}

/** All that is wrong with a deck, if that is the trouble. */
export function faultsOf(trouble: Trouble | undefined): WordedFault[] {
  return trouble?.code === 'shelf' && trouble.refusal.code === 'bad_deck' ? trouble.refusal.faults : [];
}

function init(method: string, body?: unknown, headers: Record<string, string> = {}): RequestInit {
  const signal = AbortSignal.timeout(method === 'GET' || body instanceof Blob ? PATIENCE : PATIENCE / 10);
  const type = body instanceof Blob ? 'application/octet-stream' : 'application/json';
  return {
    method,
    signal,
    headers: { 'shelf-key': key() ?? '', 'content-type': type, ...headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
}

/** Asks something of the shelf as it is. A key that no longer opens it is forgotten. */
export async function ask<T>(method: string, path: string, body?: unknown, link = ''): Promise<Answer<T>> {
  const used = key();
  const answer = await request<T>(`api/${path}`, init(method, body, { 'shelf-link': digits(link) }));
  checkKey(answer, used);
  return answer;
}

/** As `ask`, but first gets a shelf if this browser has none. */
export async function put<T>(method: string, path: string, body?: unknown, link = ''): Promise<Answer<T>> {
  if (hasShelf()) {
    const answer = await ask<T>(method, path, body, link);
    if (!refused(answer, 'no_shelf')) return answer;
  }
  const { value, trouble } = await (creating ??= ask<ShelfKey>('POST', 'shelf'));
  creating = undefined;
  if (trouble) return { trouble };
  remember('shelf', value.key);
  return ask(method, path, body, link);
}

export async function nameShelf(credentials: ShelfCredentials): Promise<Answer<null>> {
  const answer = await put<null>('PUT', 'shelf/name', credentials);
  if (!answer.trouble) noteName(credentials.name);
  return answer;
}

/** Unless it is merged, this browser's own shelf waits, and comes back when the other is closed. */
export async function openShelf(credentials: ShelfCredentials, merge: boolean): Promise<Answer<ShelfKey>> {
  const headers: Record<string, string> = merge ? {} : { 'shelf-key': '' };
  const answer = await request<ShelfKey>('api/shelf/key', init('POST', credentials, headers));
  if (answer.value) {
    if (!merge && hasShelf()) remember('shelf.waiting', key());
    remember('shelf', answer.value.key);
    noteName(credentials.name);
  }
  return answer;
}

/** An unnamed shelf that this browser had waits, as in `openShelf`. */
export async function recoverShelf(recovery: ShelfRecovery): Promise<Answer<RecoveredShelf>> {
  const present = hasShelf() ? await ask<ShelfView>('GET', 'shelf') : undefined;
  const answer = await ask<RecoveredShelf>('POST', 'shelf/recovery', recovery);
  if (answer.value) {
    if (hasShelf() && !present?.value?.name) remember('shelf.waiting', key());
    remember('shelf', answer.value.key);
    noteName(recovery.name);
  }
  return answer;
}

export async function closeShelf(): Promise<Answer<null>> {
  const answer = await ask<null>('DELETE', 'shelf/key');
  if (answer.trouble && hasShelf()) return answer;
  remember('shelf', recall('shelf.waiting', null));
  remember('shelf.waiting', null);
  forget('shelf.name');
  forgetLostShelf();
  return { value: null };
}

export function pathOf(source: Source): string {
  if ('id' in source) return `shelf/items/${encodeURIComponent(source.id)}`;
  return 'link' in source ? 'shared' : `decks/${encodeURIComponent(source.builtIn)}`;
}

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE);
}

/** Has the browser save a file. A plain link could not carry the shelf's key. */
export async function download(path: string, name: string, link = ''): Promise<Answer<null>> {
  const used = key();
  try {
    const response = await fetch(`api/${path}`, init('GET', undefined, { 'shelf-link': digits(link) }));
    if (!response.ok) {
      const answer = { trouble: (await response.json()) as Problem };
      checkKey(answer, used);
      return answer;
    }
    saveFile(await response.blob(), name);
    const missing = response.headers.get('missing-character')?.split(',').map(Number) ?? [];
    if (missing.length > 0) notices.warn(t.missingCharacters(String.fromCodePoint(...missing)));
    return { value: null };
  } catch {
    return { trouble: { code: 'unreachable' } };
  }
}

export function downloadWork(
  source: Source,
  name: string,
  options: Record<string, string>,
): Promise<Answer<null>> {
  const path = `${pathOf(source)}/file?${new URLSearchParams(options)}`;
  return download(path, name, 'link' in source ? source.link : '');
}

/** The server stops reading a file that is too large, which a browser reports as a lost connection. */
export function tooLarge(file: Blob, max_bytes: number): Answer<never> | undefined {
  if (file.size > max_bytes)
    return { trouble: { code: 'shelf', refusal: { code: 'file_too_large', max_bytes } } };
}

/** Sends a file that may be as large as the whole shelf. */
export async function upload<T>(path: string, file: Blob): Promise<Answer<T>> {
  const { value, trouble } = await put<ShelfView>('GET', 'shelf');
  return trouble ? { trouble } : (tooLarge(file, value.max_bytes) ?? put('POST', path, file));
}
