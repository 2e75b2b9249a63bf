// This browser's shelf. It gets one silently, the first time that it has something to keep.

import type { Trouble } from '../i18n/problems';
import { request, type Answer } from '../net/api';
import { transport } from '../net/transport';
import type { Problem, ShelfKey, ShelfView, WordedFault } from '../protocol';
import { notices } from '../ui/notices.svelte';
import { saveFile } from '../ui/files';
import { noteChange } from './copy/changes.svelte';
import { askToPersist } from './copy/persistence';
import { adopt, current, findShelf, keepSpare, lose, opensNothing } from './keys';
import { t } from './messages';

export { refused } from './keys';

/** A photo or a whole shelf may take minutes over a poor connection. */
const PATIENCE = 600_000;

/** Where a deck or a story is read from. */
export type Source = { id: string } | { link: string } | { builtIn: string };

type Headers = Record<string, string>;

let creating: Promise<Answer<unknown>> | undefined;

/** A link comes out of a message with whatever punctuation followed it. */
const linkHeader = (link: string): Headers => ({ 'shelf-link': /^[0-9a-f]*/.exec(link)?.[0] ?? '' });

export const hasShelf = async (): Promise<boolean> => (await findShelf()) !== null;

/** All that is wrong with a deck, if that is the trouble. */
export function faultsOf(trouble: Trouble | undefined): WordedFault[] {
  return trouble?.code === 'shelf' && trouble.refusal.code === 'bad_deck' ? trouble.refusal.faults : [];
}

export function init(method: string, key: string, body?: unknown, headers: Headers = {}): RequestInit {
  const signal = AbortSignal.timeout(method === 'GET' || body instanceof Blob ? PATIENCE : PATIENCE / 10);
  const type = body instanceof Blob ? 'application/octet-stream' : 'application/json';
  return {
    method,
    signal,
    headers: { 'shelf-key': key, 'content-type': type, ...headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
}

/** If the key in use is refused, what only reads is asked again with another that works. */
async function withKey<T>(method: string, send: (key: string) => Promise<Answer<T>>): Promise<Answer<T>> {
  const held = await findShelf();
  const answer = await send(held?.key ?? '');
  if (held && opensNothing(answer)) {
    lose(held, answer);
    const other = method === 'GET' && (await findShelf());
    return other ? send(other.key) : answer;
  }
  if (held && !answer.trouble) void keepSpare(held);
  return answer;
}

async function askWith<T>(method: string, path: string, body: unknown, headers: Headers): Promise<Answer<T>> {
  const answer = await withKey(method, (key) => request<T>(`api/${path}`, init(method, key, body, headers)));
  if (method !== 'GET' && !answer.trouble) noteChange(path);
  return answer;
}

/** Asks something of the shelf as it is. */
export function ask<T>(method: string, path: string, body?: unknown, link = ''): Promise<Answer<T>> {
  return askWith(method, path, body, linkHeader(link));
}

async function create(): Promise<Answer<unknown>> {
  const answer = await request<ShelfKey>('api/shelf', init('POST', ''));
  if (answer.value && !current()) await adopt({ key: answer.value.key, name: null });
  void askToPersist();
  return answer;
}

/** As `ask`, but first gets a shelf if this browser has none. */
export async function put<T>(method: string, path: string, body?: unknown, link = ''): Promise<Answer<T>> {
  if (await hasShelf()) {
    const answer = await ask<T>(method, path, body, link);
    if (!opensNothing(answer)) return answer;
  }
  if (!(await hasShelf())) {
    const { trouble } = await (creating ??= create().finally(() => (creating = undefined)));
    if (trouble) return { trouble };
  }
  return ask(method, path, body, link);
}

export function pathOf(source: Source): string {
  if ('id' in source) return `shelf/items/${encodeURIComponent(source.id)}`;
  return 'link' in source ? 'shared' : `decks/${encodeURIComponent(source.builtIn)}`;
}

export const linkOf = (source: Source): string => ('link' in source ? source.link : '');

export interface Made {
  file: Blob;
  /** Characters that the fonts lack. */
  missing: string;
  /** How many damaged items it is without. */
  leftOut: number;
}

export async function make(path: string, asking: RequestInit): Promise<Answer<Made>> {
  try {
    const response = await transport.fetch(`api/${path}`, {
      ...asking,
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (!response.ok) return { trouble: (await response.json()) as Problem };
    const missing = String.fromCodePoint(
      ...(response.headers.get('missing-character')?.split(',').map(Number) ?? []),
    );
    return {
      value: { file: await response.blob(), missing, leftOut: Number(response.headers.get('left-out')) },
    };
  } catch {
    return { trouble: { code: 'unreachable' } };
  }
}

export function save({ value, trouble }: Answer<Made>, name: string): Answer<null> {
  if (trouble) return { trouble };
  saveFile(value.file, name);
  if (value.missing) notices.warn(t.missingCharacters(value.missing));
  if (value.leftOut > 0) notices.warn(t.leftOut(value.leftOut));
  return { value: null };
}

export function fetchFile(path: string, link = ''): Promise<Answer<Made>> {
  return withKey('GET', (key) => make(path, init('GET', key, undefined, linkHeader(link))));
}

/** Has the browser save a file. A plain link could not carry the shelf's key. */
export async function download(path: string, name: string, link = ''): Promise<Answer<null>> {
  return save(await fetchFile(path, link), name);
}

/** The whole shelf. With a passphrase it is sealed, and has its follow-up. */
export function archive(passphrase?: string): Promise<Answer<Made>> {
  return passphrase === undefined
    ? withKey('GET', (key) => make('shelf/archive', init('GET', key)))
    : withKey('POST', (key) => make('shelf/whole-archive', init('POST', key, passphrase)));
}

export function downloadWork(
  source: Source,
  name: string,
  options: Record<string, string>,
): Promise<Answer<null>> {
  const path = `${pathOf(source)}/file?${new URLSearchParams(options)}`;
  return download(path, name, linkOf(source));
}

/** The server stops reading a file that is too large, which a browser reports as a lost connection. */
export function tooLarge(file: Blob, max_bytes: number): Answer<never> | undefined {
  if (file.size > max_bytes)
    return { trouble: { code: 'shelf', refusal: { code: 'file_too_large', max_bytes } } };
}

/** Sends a file that may be as large as the whole shelf. */
export async function upload<T>(path: string, file: Blob, passphrase?: string): Promise<Answer<T>> {
  const { value, trouble } = await put<ShelfView>('GET', 'shelf');
  const headers: Headers = passphrase ? { 'archive-passphrase': encodeURIComponent(passphrase) } : {};
  return trouble ? { trouble } : (tooLarge(file, value.max_bytes) ?? askWith('POST', path, file, headers));
}
