// To a browser, http:// and https:// are two sites, each with its own storage. They do share their
// cookies. So one carries the storage across, and no token is ever in an address or the history.

import { pageUrl, PLAIN_URL_KEY } from '../net/page';
import { everything, forget, recall, remember } from '../storage';

const COOKIE = 'veillee-luggage';
/** A browser drops a cookie of more than 4,096 bytes. */
const ROOM = 3900;
const SECONDS_TO_ARRIVE = 15 * 60;
const ERRAND = 'microphone-at';
const ESSENTIAL = [PLAIN_URL_KEY, ERRAND, 'shelf', 'shelf.name', 'shelf.waiting', 'lang', 'name'];

function setCookie(value: string, seconds: number): void {
  document.cookie = `${COOKIE}=${value}; max-age=${seconds}; samesite=lax`;
}

function cookie(): string | undefined {
  const cookies = document.cookie.split('; ');
  return cookies.find((one) => one.startsWith(`${COOKIE}=`))?.slice(COOKIE.length + 1);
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

export function pack(): void {
  remember(PLAIN_URL_KEY, pageUrl());
  remember(ERRAND, location.hash);
  setCookie(fold(everything(), location.hash), SECONDS_TO_ARRIVE);
  forget(ERRAND);
}

export function unpack(): void {
  const folded = location.protocol === 'https:' && cookie();
  if (!folded) return;
  const luggage = new Map<string, unknown>();
  try {
    for (const [key, json] of new URLSearchParams(folded)) luggage.set(key, JSON.parse(json));
    if (!travels(new URL(String(luggage.get(PLAIN_URL_KEY))), location)) return;
  } catch {
    return;
  }
  setCookie('', 0);
  const shelf = recall<string | null>('shelf', null);
  for (const [key, value] of luggage) if (value !== null) remember(key, value);
  // A shelf that this side had by itself is not lost: it comes back when the other is closed.
  if (shelf && shelf !== recall('shelf', null) && !recall('shelf.waiting', null)) {
    remember('shelf.waiting', shelf);
  }
}

/** True once, on the page that was left for HTTPS: its microphone has still to be opened. */
export function cameForMicrophone(): boolean {
  const came = recall<string | null>(ERRAND, null) === location.hash;
  forget(ERRAND);
  return came;
}
