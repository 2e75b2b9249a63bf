// Pictures with no server and no service worker: each becomes a blob.

import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { DRAWN } from 'virtual:site';
import { siteFile } from '../net/host';
import { BLANK_PICTURE } from '../ui/art';
import { hostFetch } from './calls';

const RETRY_AFTER = 3000;

const sources = new SvelteMap<string, string>();
const requested = new Set<string>();

async function load(address: string): Promise<void> {
  const number = DRAWN.addresses.indexOf(address);
  try {
    const response = await (number < 0 ? hostFetch(address) : siteFile(`${DRAWN.folder}/${number}.svg`));
    if (response.status >= 500) throw new Error('the host cannot draw yet');
    const svg = new Blob([await response.arrayBuffer()], { type: 'image/svg+xml' });
    sources.set(address, URL.createObjectURL(svg));
  } catch {
    setTimeout(() => void load(address), RETRY_AFTER);
  }
}

/** The fragment says which picture it is, as a server's address does. */
export function picture(address: string): string {
  if (!requested.has(address)) {
    requested.add(address);
    untrack(() => void load(address));
  }
  return `${sources.get(address) ?? BLANK_PICTURE}#${address}`;
}
