// The place is in the address's fragment: it needs nothing of a proxy, and keeps codes out of its logs.

class Route {
  #hash = $state(location.hash);
  /** `#/t/BCDFHJ/screen` gives `['t', 'BCDFHJ', 'screen']`. */
  readonly parts: string[] = $derived(this.#hash.split('/').slice(1));

  constructor() {
    addEventListener('hashchange', () => (this.#hash = location.hash));
  }
}

export const route = new Route();

export const HOME = '#/';
export const CARDS = '#/cards';
export const SOLO = '#/solo';
export const FOLLOW = '#/follow';
export const CLASSES = '#/class';
export const OPERATOR = '#/operator';
export const RUNNING = '#/running';
export const BACK = '#/back';
export const PRINT = '#/print';
export const DEVICE = '#/device';
export const RESTORE = '#/restore';

export function tablePath(code: string): string {
  return `#/t/${code}`;
}

export function screenPath(code: string): string {
  return `${tablePath(code)}/screen`;
}

/** By the class's id, or the code of one of its tables. */
export function classPath(idOrCode: string): string {
  return `${CLASSES}/${idOrCode}`;
}

export function go(path: string): void {
  location.hash = path;
}
