// A shelf's classes.

import { counted, localised } from '../i18n/locale.svelte';
import { day } from '../i18n/dates';
import type { Answer } from '../net/api';
import { keptToken } from '../net/identity';
import type { BuilderSettings, Code, ItemId, ListedClass } from '../protocol';
import { forget, recall, remember } from '../storage';
import { ask, hasShelf, put } from './api';

/** Where release 0.2.0 kept its one class, in the browser. */
const KEPT = 'builder.class';

interface Kept {
  codes: Code[];
  /** None for a followed group. */
  setup?: { settings: BuilderSettings };
  name?: string;
}

export const t = localised({
  fr: {
    classes: 'Mes classes',
    untitled: 'Ma classe',
    pupils: (count: number) => counted(count, 'enfant'),
    groups: (count: number) => counted(count, 'groupe'),
    opened: (date: string) => `tables ouvertes le ${date}`,
  },
  en: {
    classes: 'My classes',
    untitled: 'My class',
    pupils: (count) => counted(count, 'child', 'children'),
    groups: (count) => counted(count, 'group'),
    opened: (date) => `tables opened on ${date}`,
  },
});

export const hasTables = ({ tables }: ListedClass): boolean => tables.some(Boolean);

export function describe(listed: ListedClass): string {
  const groups = listed.class.seating?.groups;
  const pupils = groups?.flat().length;
  const opened = hasTables(listed) && t.opened(day(listed.opened_at));
  return [pupils && t.pupils(pupils), t.groups((groups ?? listed.tables).length), opened]
    .filter(Boolean)
    .join(' · ');
}

/** Puts on the shelf a class whose tables this browser is the adult of. */
function shelve({ codes, setup, name }: Kept): Promise<Answer<ItemId>> {
  const seating = setup ? { tablets: codes.length, groups: codes.map(() => []) } : null;
  const tables = codes.map((table) => ({ table, token: keptToken(table) })).filter(({ token }) => token);
  const kept = { title: name || t.untitled, seating, settings: setup?.settings ?? null };
  return put('POST', 'shelf/classes', { class: kept, tables });
}

/** The last changed first. */
export async function listClasses(): Promise<Answer<ListedClass[]>> {
  const kept = recall<Kept | null>(KEPT, null);
  if (kept && (await shelve(kept)).value) forget(KEPT);
  const answer = (await hasShelf()) ? await ask<ListedClass[]>('GET', 'shelf/classes') : { value: [] };
  if (answer.value?.length) remember('class.used', true);
  else if (answer.value) forget('class.used');
  return answer;
}
