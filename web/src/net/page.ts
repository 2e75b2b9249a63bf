import { recall } from '../storage';

export const PLAIN_URL_KEY = 'plain-url';

/** The server's address as this page reached it, with a final slash. */
export function pageUrl(): string {
  return new URL('.', location.href).href;
}

/** The address that this page left for HTTPS, where guests meet no warning. */
export function plainUrl(): string | null {
  return recall<string | null>(PLAIN_URL_KEY, null);
}

/** The plain side of this port, if this page is on the other with a certificate that Veillée made. */
export function plainSide(): string | undefined {
  const plain = `http://${location.host}/`;
  // No authority signs for such an address.
  const isAtHome = /^[\d.]+$|\.local$/.test(location.hostname) && location.port !== '';
  const isOurs = plainUrl() === plain || (isAtHome && location.pathname === '/');
  return location.protocol === 'https:' && isOurs ? plain : undefined;
}
