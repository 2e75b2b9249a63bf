import { Client } from 'colyseus.js';
import { HOST } from '../load/process.js';
import { SEATS } from '../load/script.js';
import { Tale } from '../servers/colyseus-state.js';
import { dropped } from './socket.js';

/** @type {import('../load/crowd.js').Open} */
export async function open(port, clocks, told) {
  const client = new Client(`ws://${HOST}:${port}`);
  // Without `Tale`, each seat would build classes of its own and slow the generator down.
  const rooms = [await client.create('tale', { name: 'Camille 0', clocks }, Tale)];
  while (rooms.length < SEATS) {
    rooms.push(await client.joinById(rooms[0].roomId, { name: `Camille ${rooms.length}` }, Tale));
  }
  await Promise.all(rooms.map((room, seat) => follow(room, seat, told)));
  return {
    play({ kind, seat, text }) {
      const room = rooms[seat];
      const { turn, beatEnds, contested, players } = room.state;
      if (!text && (contested || Date.now() <= beatEnds)) return false;
      room.send(kind, text ? { text } : { turn, card: players[seat].hand[0] });
      return true;
    },
  };
}

/**
 * Resolves once the seat has its hand.
 * @param {import('colyseus.js').Room} room
 * @param {number} seat
 * @param {() => void} told
 */
function follow(room, seat, told) {
  let seen = 0;
  room.onLeave(dropped);
  room.onMessage('refused', (kind) => {
    throw new Error(`Colyseus refused: ${kind}`);
  });
  return new Promise((dealt) => {
    const look = ({ moves, players }) => {
      if (players?.[seat]?.hand?.length > 0) dealt();
      for (; seen < moves; seen++) told();
    };
    room.onStateChange(look);
    look(room.state);
  });
}
