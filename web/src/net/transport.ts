// The one way to the host. The site's build puts `host/transport.ts` in the place of `./server`.

import { transport as chosen } from './server';

export interface SocketListener {
  message(text: string): void;
  /** `opened`: whether the host had been reached. */
  closed(opened: boolean): void;
}

export interface Socket {
  send(data: string | Int16Array<ArrayBuffer>): void;
  unsentBytes(): number;
  /** Its listener hears no more. */
  close(): void;
}

/** Every address is relative to the host. */
export interface Transport {
  fetch(path: string, init?: RequestInit): Promise<Response>;
  /** `hello` is its first message. */
  connect(hello: string, listener: SocketListener): Socket;
  /** What an `<img>` takes as its source. It is reactive: the picture may come later. */
  picture(address: string): string;
}

export const transport: Transport = chosen;
