// The script's moves as a Colyseus room: checked by the server, with private hands, in memory.

import { Room, Server } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { HOST } from '../load/process.js';
import { SEATS } from '../load/script.js';
import { endings, HAND, isSentence, storyCards } from './cards.js';
import { Player, Tale } from './colyseus-state.js';

/** @param {number[]} cards */
function shuffled(cards) {
  const keyed = cards.map((card) => [Math.random(), card]);
  return keyed.sort(([a], [b]) => a - b).map(([, card]) => card);
}

class TaleRoom extends Room {
  maxClients = SEATS;
  #pile = shuffled(storyCards());
  #endings = shuffled(endings());
  #sentenceIsFree = false;
  #clocks;

  /** @param {{ clocks: import('../load/script.js').Clocks }} options */
  onCreate({ clocks }) {
    this.#clocks = clocks;
    this.state = new Tale({ moves: 0, teller: 0, turn: 1, contested: false, beatEnds: 0, familyEnds: 0 });
    // A patch after each move. The default, one every 50 ms, costs more and tells the seats later.
    this.patchRate = null;
    for (const kind of ['key', 'sentence', 'card', 'interrupt', 'pass']) {
      this.onMessage(kind, (client, move) => {
        if (!this[kind](client.userData, move)) return client.send('refused', kind);
        this.state.moves++;
        this.broadcastPatch();
      });
    }
  }

  onJoin(client, { name }) {
    const player = new Player({ name, ending: this.#endings.pop() });
    client.userData = this.state.players.push(player) - 1;
    for (let dealt = 0; dealt < HAND; dealt++) this.#draw(client.userData);
    client.view = new StateView();
    client.view.add(player);
    this.broadcastPatch();
  }

  key(seat, { text }) {
    if (seat !== this.state.teller || !isSentence(text)) return false;
    this.state.open = text;
    return true;
  }

  sentence(seat, { text }) {
    if (seat !== this.state.teller || !isSentence(text)) return false;
    this.state.sentences.push(text);
    this.state.open = '';
    this.#sentenceIsFree = true;
    return true;
  }

  card(seat, { turn, card }) {
    if (!this.#hasFloor(seat, turn) || !this.#sentenceIsFree || !this.#lay(seat, card)) return false;
    this.state.beatEnds = Date.now() + this.#clocks.beat;
    this.state.familyEnds = Date.now() + this.#clocks.family;
    return true;
  }

  interrupt(seat, { turn, card }) {
    const { state } = this;
    const { teller } = state;
    if (seat === teller || turn !== state.turn || state.contested || !this.#lay(seat, card)) return false;
    state.contested = true;
    this.#giveFloor(seat);
    setTimeout(() => {
      state.contested = false;
      this.#draw(teller);
      this.broadcastPatch();
    }, this.#clocks.objection);
    return true;
  }

  pass(seat, { turn }) {
    if (!this.#hasFloor(seat, turn)) return false;
    this.#draw(seat);
    this.state.players[seat].discardEnds = Date.now() + this.#clocks.discard;
    this.#giveFloor((seat + 1) % SEATS);
    return true;
  }

  #hasFloor(seat, turn) {
    const { state } = this;
    return seat === state.teller && turn === state.turn && !state.contested && Date.now() >= state.beatEnds;
  }

  #giveFloor(seat) {
    this.state.teller = seat;
    this.state.turn++;
  }

  #lay(seat, card) {
    const player = this.state.players[seat];
    const at = player.hand.indexOf(card);
    if (at < 0) return false;
    player.hand.splice(at, 1);
    player.cards = player.hand.length;
    this.state.played.push(card);
    this.#pile.unshift(card);
    this.#sentenceIsFree = false;
    return true;
  }

  #draw(seat) {
    const player = this.state.players[seat];
    player.cards = player.hand.push(this.#pile.pop());
  }
}

// Veillée and boardgame.io ping a silent client every 10 s. The default here is 3 s.
const server = new Server({ transport: new WebSocketTransport({ pingInterval: 10_000 }), greet: false });
server.define('tale', TaleRoom);
await server.listen(Number(process.argv[2]), HOST);
