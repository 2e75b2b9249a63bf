// Sends what boardgame.io's own client sends, without running the game a second time in each seat.

import { once } from 'node:events';
import { io } from 'socket.io-client';
import { HOST } from '../load/process.js';
import { SEATS } from '../load/script.js';
import { ask, dropped } from './socket.js';

/** @type {import('../load/crowd.js').Open} */
export async function open(port, clocks, told) {
  const { matchID } = await ask(port, 'POST', 'games/tale/create', { numPlayers: SEATS, setupData: clocks });
  const seats = [];
  while (seats.length < SEATS) seats.push(await sit(port, matchID, String(seats.length), told));
  return {
    play({ kind, seat, text }) {
      const { socket, state, playerID, credentials } = seats[seat];
      const { turn, beatEnds, contest, hand } = state.G;
      if (!text && Date.now() <= Math.max(beatEnds, contest?.ends ?? 0)) return false;
      const args = [text ? { text } : { turn, card: hand[0] }];
      const action = { type: 'MAKE_MOVE', payload: { type: kind, args, playerID, credentials } };
      socket.emit('update', action, state._stateID, matchID, playerID);
      return true;
    },
  };
}

/**
 * @param {number} port
 * @param {string} matchID
 * @param {string} playerID
 * @param {() => void} told
 */
async function sit(port, matchID, playerID, told) {
  const player = { playerID, playerName: `Camille ${playerID}` };
  const { playerCredentials: credentials } = await ask(port, 'POST', `games/tale/${matchID}/join`, player);
  const socket = io(`http://${HOST}:${port}/tale`, { transports: ['websocket'], forceNew: true });
  socket.on('disconnect', dropped).emit('sync', matchID, playerID, credentials, SEATS);
  const [, { state }] = await once(socket, 'sync');
  const seat = { socket, state, playerID, credentials };
  socket.on('update', (_match, next) => {
    if (next._stateID === seat.state._stateID) throw new Error('boardgame.io refused a move');
    seat.state = next;
    told();
  });
  return seat;
}
