import { IS_ONE_FILE } from '../build';

export { HAS_SERVER } from '../build';

/** A big static file of the site, by its path from the page. `host/spawn.ts` gets the worker's here too. */
export function siteFile(path: string): Promise<Response> {
  if (!IS_ONE_FILE) return fetch(path);
  const base64 = document.getElementById(path)?.textContent;
  return base64 ? fetch(`data:;base64,${base64}`) : Promise.resolve(new Response(null, { status: 404 }));
}
