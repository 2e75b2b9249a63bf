/** False in the site's build, where the browser itself is the host. */
export const HAS_SERVER: boolean = import.meta.env.MODE !== 'site';

/** A big static file of the site, by its path from the page. `host/spawn.ts` gets the worker's here too. */
export function siteFile(path: string): Promise<Response> {
  return fetch(path);
}
