// To a browser, http:// and https:// are two sites, each with its own storage. They do share their
// cookies. So one carries the storage across, and no token is ever in an address or the history.

import { request } from '../net/api';
import { pageUrl, PLAIN_URL_KEY } from '../net/page';
import { everything, forget, recall, remember } from '../storage';
import { ARRIVING, hasCookie } from './arriving';

const COOKIE = 'veillee-luggage';
/** The cookie goes to this route alone, which is asked only over HTTPS. */
const ROUTE = '/luggage';
const SECURE_SHELF = 'veillee-secure-shelf';
const A_YEAR = 365 * 24 * 3600;
/** A browser drops a cookie of more than 4,096 bytes. */
const ROOM = 3900;
const SECONDS_TO_ARRIVE = 15 * 60;
const ERRAND = 'microphone-at';
const ESSENTIAL = [PLAIN_URL_KEY, ERRAND, 'shelf', 'shelf.others', 'shelf.waiting', 'lang', 'name'];

function setCookie(name: string, value: string, seconds: number, path = '/'): void {
  document.cookie = `${name}=${value}; max-age=${seconds}; path=${path}; samesite=lax`;
}

/** As much as fits: the essentials, the table that `hash` names, settings, then earlier tables. */
export function fold(stored: [key: string, json: string][], hash: string): string {
  const urgency = (key: string): number => {
    if (ESSENTIAL.includes(key)) return 0;
    const table = /\b[A-Z]{6}\b/.exec(key)?.[0];
    if (!table) return 2;
    return hash.toUpperCase().includes(table) ? 1 : 3;
  };
  const pieces = stored
    // A cookie is no place for what is noted about a child.
    .filter(([key]) => !key.startsWith('follow.'))
    .map((entry) => ({ urgency: urgency(entry[0]), text: new URLSearchParams([entry]).toString() }))
    .sort((one, other) => one.urgency - other.urgency || one.text.length - other.text.length);
  let folded = '';
  for (const { text } of pieces) if (folded.length + text.length < ROOM) folded += `${text}&`;
  return folded;
}

/**
 * Only between the two sides of one port. A site on the usual port of HTTPS takes no luggage, since
 * whoever can pose as its plain side could slip a shelf of theirs into it.
 */
export function travels(from: Pick<URL, 'hostname' | 'port'>, to: Pick<URL, 'hostname' | 'port'>): boolean {
  return to.port !== '' && to.hostname === from.hostname && to.port === (from.port || '80');
}

export function pack(forMicrophone: boolean): void {
  remember(PLAIN_URL_KEY, pageUrl());
  if (forMicrophone) remember(ERRAND, location.hash);
  setCookie(COOKIE, fold(everything(), location.hash), SECONDS_TO_ARRIVE, ROUTE);
  setCookie(ARRIVING, '1', SECONDS_TO_ARRIVE);
  forget(ERRAND);
}

/** What the plain page remembered, by key. */
export async function unpack(): Promise<Map<string, unknown> | undefined> {
  const { value: folded, trouble } = await request<string | null>(ROUTE);
  if (trouble) return;
  setCookie(ARRIVING, '', 0);
  setCookie(COOKIE, '', 0, ROUTE);
  try {
    const entries = [...new URLSearchParams(folded ?? '')];
    const luggage = new Map(entries.map(([key, json]): [string, unknown] => [key, JSON.parse(json)]));
    return travels(new URL(String(luggage.get(PLAIN_URL_KEY))), location) ? luggage : undefined;
  } catch {
    return undefined;
  }
}

/** Lets the plain page know that a named shelf is open on this one, so that it can lead there. */
export function noteSecureShelf(isOpen: boolean): void {
  if (globalThis.location?.protocol === 'https:') setCookie(SECURE_SHELF, '1', isOpen ? A_YEAR : 0);
}

export const hasSecureShelf = (): boolean => hasCookie(SECURE_SHELF);

/** True once, on the page that was left for HTTPS: its microphone has still to be opened. */
export function cameForMicrophone(): boolean {
  const came = recall<string | null>(ERRAND, null) === location.hash;
  forget(ERRAND);
  return came;
}
