import { fetchAddresses } from './api';
import type { Addresses } from '../protocol';
import { HAS_SERVER } from './host';
import { pageUrl, plainUrl } from './page';

type Greeting = Record<'public_url' | 'network_url', string | null>;

const LOOK_EVERY = 10_000;

/** `localhost` would send each phone to itself. */
export function isLocal({ hostname }: Pick<URL, 'hostname'> = location): boolean {
  return ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'].includes(hostname);
}

/** The server's addresses as they are now, and the one that the host has chosen to offer. */
class Ways {
  latest: Addresses | undefined = $state.raw();
  chosen: string | undefined = $state();

  async refresh(): Promise<void> {
    this.latest = (await fetchAddresses()).value ?? this.latest;
    if (this.chosen && !this.latest?.network_urls.includes(this.chosen)) this.chosen = undefined;
  }

  /** A page on localhost stays connected while its laptop changes network. Returns the way to stop. */
  follow(): () => void {
    const timer = HAS_SERVER && isLocal() ? setInterval(() => void this.refresh(), LOOK_EVERY) : undefined;
    return () => {
      clearInterval(timer);
      this.latest = undefined;
    };
  }
}

export const ways = new Ways();

/** The server's address for other devices. */
export function serverUrl({ welcome }: { welcome: Greeting | undefined }): string {
  const network = isLocal() ? (ways.latest?.network_urls[0] ?? welcome?.network_url) : plainUrl();
  return welcome?.public_url ?? ways.chosen ?? network ?? pageUrl();
}
