import { HAS_SERVER } from '../net/host';
import { isLocal, serverUrl, ways } from '../net/link.svelte';

/** The addresses at which another phone may open this page, the likeliest first. There may be none. */
export async function addressesForFriends(): Promise<string[]> {
  if (location.protocol === 'file:') return [];
  if (!HAS_SERVER) return isLocal() ? [] : [location.origin + location.pathname];
  await ways.refresh();
  const { public_url = null, network_urls = [] } = ways.latest ?? {};
  const likeliest = serverUrl({ welcome: { public_url, network_url: null } });
  const all = new Set([likeliest, ...(isLocal() ? network_urls : [])]);
  return [...all].filter((address) => !isLocal(new URL(address)));
}
