import { once } from 'node:events';
import { SEATS } from '../load/script.js';
import { openSocket } from './socket.js';

let tables = 0;

/** @type {import('../load/crowd.js').Open} */
export async function open(port, _clocks, told) {
  const name = String(tables++);
  const sockets = [];
  while (sockets.length < SEATS) {
    const socket = await openSocket(port);
    socket.send(name);
    await once(socket, 'message');
    sockets.push(socket.on('message', told));
  }
  return {
    play(move) {
      sockets[move.seat].send(JSON.stringify(move));
      return true;
    },
  };
}
