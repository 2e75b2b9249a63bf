export { HAS_SERVER } from '../build';

/** A big static file of the site, by its path from the page. The worker asks the page for its own. */
export function siteFile(path: string): Promise<Response> {
  return fetch(path);
}
