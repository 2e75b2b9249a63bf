import type { Addresses } from '../protocol';
import { travels } from './luggage';

export type Way =
  /** `warns` unless the operator gave the address. `keepsSeat` if the browser's storage can follow. */
  { to: string; warns: boolean; keepsSeat: boolean } | { to?: undefined; obstacle: 'proxy' | 'off' };

/** How the page at `here` gets to HTTPS. */
export function wayToHttps({ public_url, https }: Addresses, here: URL): Way {
  if (public_url?.startsWith('https:')) {
    return { to: public_url + here.hash, warns: false, keepsSeat: travels(here, new URL(public_url)) };
  }
  // Only a proxy serves a sub-path, whether or not it says so.
  if (https === 'up_to_the_proxy' || new URL('.', here).pathname !== '/') return { obstacle: 'proxy' };
  if (https === 'off') return { obstacle: 'off' };
  return { to: `https://${here.hostname}:${here.port || 80}/${here.hash}`, warns: true, keepsSeat: true };
}

/** Whose warning page the person is about to see. */
export function browserOf(userAgent: string): 'safari' | 'firefox' | 'chrome' {
  if (/Firefox|FxiOS/.test(userAgent)) return 'firefox';
  return /Chrom|CriOS|EdgiOS/.test(userAgent) ? 'chrome' : 'safari';
}
