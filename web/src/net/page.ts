/** The server's address as this page reached it, with a final slash. */
export function pageUrl(): string {
  return new URL('.', location.href).href;
}
