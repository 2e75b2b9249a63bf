// The narrator's clips, which `tools/narrator/bundles.js` lays end to end in files.

import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { siteFile } from '../net/host';

export interface Index {
  /** Whether what is said is a secret, so that every file is fetched, whatever is asked for. */
  secret: boolean;
  files: string[];
  clips: Record<string, [file: number, start: number, end: number]>;
}

const indexes = new SvelteMap<string, Index>();
const downloads = new Map<string, Promise<Blob | undefined>>();

/** Once, unless it fails. */
function download(path: string): Promise<Blob | undefined> {
  const coming =
    downloads.get(path) ??
    siteFile(path)
      .then((response) => (response.ok ? response.blob() : Promise.reject(new Error(response.statusText))))
      .catch(() => void downloads.delete(path));
  downloads.set(path, coming);
  return coming;
}

/** The clips of one script, in one language. */
export class Clips {
  constructor(readonly path: string) {}

  /** Undefined until the index has come. It is reactive. */
  has(text: string): boolean | undefined {
    const index = indexes.get(this.path);
    return index && Object.hasOwn(index.clips, text);
  }

  async load(): Promise<Index | undefined> {
    const index = untrack(() => indexes.get(this.path)) ?? (await this.#fetchIndex());
    if (index?.secret) await Promise.all(index.files.map(download));
    return index;
  }

  /** Undefined if there is none for this text, or it cannot be had. */
  async of(text: string): Promise<Blob | undefined> {
    const index = await this.load();
    const place = this.has(text) ? index?.clips[text] : undefined;
    const path = place && index?.files[place[0]];
    if (!path) return undefined;
    const file = await (index?.secret ? downloads.get(path) : download(path));
    return file?.slice(place[1], place[2], 'audio/mpeg');
  }

  async #fetchIndex(): Promise<Index | undefined> {
    try {
      const index = JSON.parse((await (await download(this.path))?.text()) ?? '') as Index;
      indexes.set(this.path, index);
      return index;
    } catch {
      downloads.delete(this.path);
      return undefined;
    }
  }
}
