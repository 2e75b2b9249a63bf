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
