import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import type { Server } from './server';

/** One device's way to the server, which can be cut while the others play on. */
export class Line {
  url = '';
  readonly #sockets = new Set<Socket>();
  #isCut = false;

  static async to(server: Server) {
    const [line, host] = [new Line(), '127.0.0.1'];
    const front = createServer((socket) => {
      if (line.#isCut) return void socket.destroy();
      line.#sockets.add(socket);
      pipeline(socket, connect(server.port, host), socket, () => line.#sockets.delete(socket));
    });
    await once(front.listen(0, host).unref(), 'listening');
    line.url = `http://veillee.test:${(front.address() as AddressInfo).port}/`;
    return line;
  }

  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#isCut = false;
  }
}
