import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { HAS_SERVER } from '../build';
import type { Card, PackId } from '../protocol';
import { fetchPack } from './api';
import { fetchFaces } from './faces.svelte';

const RETRY_AFTER = 1000;

const loaded = new SvelteMap<PackId, Card[]>();
const requested: PackId[] = [];

async function load(id: PackId): Promise<void> {
  const { value } = await fetchPack(id);
  if (value) loaded.set(id, value.cards);
  else setTimeout(() => void load(id), RETRY_AFTER);
}

/** The cards of these packs end to end, so that a card's id is its index. Undefined until they have come. */
export function cardsOf(ids: PackId[]): Card[] | undefined {
  for (const id of ids.filter((id) => !requested.includes(id))) {
    requested.push(id);
    untrack(() => void load(id));
  }
  return ids.every((id) => loaded.has(id)) ? ids.flatMap((id) => loaded.get(id) ?? []) : undefined;
}

/** The same, for a device that holds secret cards. Where the browser is the host, it has no secret to keep. */
export function secretCardsOf(ids: PackId[]): Card[] | undefined {
  const cards = cardsOf(ids);
  if (cards && HAS_SERVER) for (const id of ids) fetchFaces(id, loaded.get(id) ?? []);
  return cards;
}
