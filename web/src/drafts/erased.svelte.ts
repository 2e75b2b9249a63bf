// What this browser knows to be erased. Every tab hears of it, so that none stores it again.

import { request } from '../net/api';
import { onChangeElsewhere, recall, remember } from '../storage';

const KEY = 'erased';
const MOST_ASKED = 1000;
/** The server remembers the older ones. */
const MOST_REMEMBERED = 1000;

const stored = (): string[] => recall<string[]>(KEY, []);
let known = $state.raw(stored());
let listeners: (() => void)[] = [];

function learn(): void {
  known = stored();
  for (const listener of listeners) listener();
}

onChangeElsewhere((key) => key === KEY && learn());

/** Whether any of these is. */
export const isErased = (ids: string[] = []): boolean => ids.some((id) => known.includes(id));

/** Returns the way to stop. */
export function onErased(listener: () => void): () => void {
  listeners = [...listeners, listener];
  return () => (listeners = listeners.filter((other) => other !== listener));
}

export function markErased(ids: string[]): void {
  if (ids.length === 0) return;
  remember(KEY, [...stored().filter((id) => !ids.includes(id)), ...ids].slice(-MOST_REMEMBERED));
  learn();
}

/** Asks the server which of these stories and children were erased. Resolves to whether it answered. */
export async function checkErased(ids: string[]): Promise<boolean> {
  const headers = { 'content-type': 'application/json' };
  const asked = ids.filter((id, at) => ids.indexOf(id) === at);
  for (let from = 0; from < asked.length; from += MOST_ASKED) {
    const body = JSON.stringify(asked.slice(from, from + MOST_ASKED));
    const { value } = await request<string[]>('api/erased', { method: 'POST', headers, body });
    if (!value) return false;
    markErased(value);
  }
  return true;
}
