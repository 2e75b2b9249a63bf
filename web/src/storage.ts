// What the browser remembers. Where storage is blocked or full, it lasts as long as the page.

const unsaved = new Map<string, string>();

export function recall<T>(key: string, otherwise: T): T {
  try {
    const json = unsaved.get(key) ?? localStorage.getItem(`veillee.${key}`);
    return json === null ? otherwise : (JSON.parse(json) as T);
  } catch {
    return otherwise;
  }
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`veillee.${key}`);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

export function remember(key: string, value: unknown): void {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(`veillee.${key}`, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
}
