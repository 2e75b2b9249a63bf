type Addresses = Record<'public_url' | 'network_url', string | null>;

/** The server's address for other devices. `localhost` would send each phone to itself. */
export function serverUrl({ welcome }: { welcome: Addresses | undefined }): string {
  const local = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'].includes(location.hostname);
  return welcome?.public_url ?? (local ? welcome?.network_url : null) ?? new URL('.', location.href).href;
}
