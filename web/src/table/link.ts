import type { Session } from '../net/session.svelte';

/** The server's address for other devices. `localhost` would send each phone to itself. */
export function serverUrl({ welcome }: Session): string {
  const local = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'].includes(location.hostname);
  return welcome?.public_url ?? (local ? welcome?.network_url : null) ?? new URL('.', location.href).href;
}
