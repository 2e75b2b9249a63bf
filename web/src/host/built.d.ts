// What `tools/site/host.js` makes for the site's build.

declare module 'virtual:site' {
  /** The path of each module of the core, gzipped. */
  export const MODULES: Record<import('./messages').Module, string>;
  /** The addresses of the pictures that were drawn ahead. Each is the file of its number, in their folder. */
  export const DRAWN: { folder: string; addresses: string[] };
}

/** What wasm-bindgen makes of `crates/browser`. */
declare module 'virtual:core/*' {
  export default function init(from: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function mount(): void;
  export class Host {
    constructor(seed?: number, pace?: number);
    fetch(method: string, path: string, headers: string[], body: Uint8Array): void;
    greet(socket: number, hello: string, back: boolean): boolean;
    receive(socket: number, message: string): void;
    depart(socket: number): void;
    catchUp(): number | undefined;
    tend(minute: number): void;
    free(): void;
  }
}
