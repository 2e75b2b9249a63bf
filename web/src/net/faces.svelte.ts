// A phone that asked a server only for the pictures of its own cards would show its hand to whoever
// reads the network or a proxy's log. So it asks for those of whole packs.

import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Card, PackId } from '../protocol';
import { BLANK_PICTURE, faceAddress, facesAddress } from '../ui/art';

const RETRY_AFTER = 1000;

const sources = new SvelteMap<string, string>();
/* eslint-disable svelte/prefer-svelte-reactivity -- Both are filled before any of their cards is drawn. */
const requested = new Set<PackId>();
const expected = new Set<string>();
/* eslint-enable svelte/prefer-svelte-reactivity */

async function obtain<T>(address: string, read: (response: Response) => Promise<T>): Promise<T> {
  for (;;) {
    try {
      const response = await fetch(address);
      if (response.ok) return await read(response);
    } catch {
      // The network is down for now.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  }
}

async function load(pack: PackId, addresses: string[]): Promise<void> {
  const faces = await obtain<(string | null)[]>(facesAddress(pack), (response) => response.json());
  const keep = (address: string, svg: string): unknown =>
    sources.has(address) ||
    sources.set(address, URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })));
  addresses.forEach((address, card) => faces[card] && keep(address, faces[card]));
  // What is left has someone's photo in it.
  for (const address of addresses)
    if (!sources.has(address)) keep(address, await obtain(address, (response) => response.text()));
}

/** From now on, the faces of this pack of Le Conte are not asked for one by one. */
export function fetchFaces(pack: PackId, cards: Card[]): void {
  if (requested.has(pack)) return;
  requested.add(pack);
  const addresses = cards.map((card) => faceAddress('tale', card));
  for (const address of addresses) expected.add(address);
  untrack(() => void load(pack, addresses));
}

/** The fragment says which picture it is, as a plain address does. */
export function picture(address: string): string {
  return expected.has(address) ? `${sources.get(address) ?? BLANK_PICTURE}#${address}` : address;
}
