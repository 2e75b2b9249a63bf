/** False in the site's build, where the browser itself is the host. */
export const HAS_SERVER: boolean = import.meta.env.MODE !== 'site';

/** A big static file of the site, by its path from the page. The worker asks the page for its own. */
export function siteFile(path: string): Promise<Response> {
  return fetch(path);
}
