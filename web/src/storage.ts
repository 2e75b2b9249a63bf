// What the browser remembers. Where storage is blocked or full, it lasts as long as the page.

/** A site has its own names, since another may share its origin. A file's path changes with its USB port. */
function site(): string {
  return location.protocol === 'file:' ? 'file' : new URL('.', location.href).pathname;
}

/** It starts the name of all that is kept in this browser. */
export const PREFIX = import.meta.env.MODE === 'site' ? `veillee(${site()}).` : 'veillee.';
const unsaved = new Map<string, string>();

export function recall<T>(key: string, otherwise: T): T {
  try {
    const json = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    return json === null ? otherwise : (JSON.parse(json) as T);
  } catch {
    return otherwise;
  }
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

export function remember(key: string, value: unknown): void {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
}

/** False if what was last remembered under this key will go with the page. */
export function outlivesPage(key: string): boolean {
  return !unsaved.has(key);
}

/** Each key, with its value as JSON. */
export function everything(): [key: string, json: string][] {
  const all = new Map<string, string>();
  try {
    for (const [key, json] of Object.entries<string>(localStorage)) {
      if (key.startsWith(PREFIX)) all.set(key.slice(PREFIX.length), json);
    }
  } catch {
    // Storage that is blocked holds nothing.
  }
  return [...new Map([...all, ...unsaved])];
}

/** Tells of each key that another tab changes, until the function that it returns is called. */
export function onChangeElsewhere(listener: (key: string) => void): () => void {
  const tell = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener('storage', tell);
  return () => removeEventListener('storage', tell);
}
