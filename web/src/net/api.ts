import { locale } from '../i18n/locale.svelte';
import type { Trouble } from '../i18n/problems';
import type { Addresses, Code, Deck, GameKind, NewTable, PackId, Problem, TableFound } from '../protocol';
import { keepToken, newToken, tokenFor } from './identity';
import { transport } from './transport';

export type Answer<T> = { value: T; trouble?: undefined } | { value?: undefined; trouble: Trouble };

const PATIENCE = 10_000;

/** Asks the server for JSON. It never throws: a failure is an answer too. */
export async function request<T>(path: string, init: RequestInit = {}): Promise<Answer<T>> {
  try {
    const response = await transport.fetch(path, { signal: AbortSignal.timeout(PATIENCE), ...init });
    const body: unknown = await response.json();
    return response.ok ? { value: body as T } : { trouble: body as Problem };
  } catch {
    return { trouble: { code: 'unreachable' } };
  }
}

export function openTable(table: NewTable): Promise<Answer<TableFound>> {
  const headers = { 'content-type': 'application/json' };
  return request('api/tables', { method: 'POST', headers, body: JSON.stringify(table) });
}

/** Opens a table of which this device is the host. */
export async function hostTable(game: GameKind): Promise<Answer<TableFound>> {
  const token = newToken();
  const answer = await openTable({ game, lang: locale.lang, token });
  if (answer.value) keepToken(answer.value.code, token);
  return answer;
}

export function deleteTable(code: Code): Promise<Answer<null>> {
  const headers = { 'content-type': 'application/json' };
  return request(`api/tables/${code}`, { method: 'DELETE', headers, body: JSON.stringify(tokenFor(code)) });
}

export function findTable(typed: Code): Promise<Answer<TableFound>> {
  // A dash is ignored by the server, and keeps an empty code or a dot from changing the route.
  return request(`api/tables/-${encodeURIComponent(typed)}`);
}

export function fetchAddresses(): Promise<Answer<Addresses>> {
  return request('api/addresses', { cache: 'no-store' });
}

export function fetchPack(id: PackId): Promise<Answer<Deck>> {
  return request(`packs/${id}`);
}
