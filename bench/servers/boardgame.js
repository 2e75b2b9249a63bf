// The script's moves as a boardgame.io game: checked by the server, with private hands, in memory.

import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { HOST } from '../load/process.js';
import { SEATS } from '../load/script.js';
import { endings, HAND, isSentence, storyCards } from './cards.js';

/** The state goes whole to every seat at every move, so it shows only the end of the tale. */
const SENTENCES_SHOWN = 1;

const hasFloor = (G, seat, turn) =>
  seat === G.teller && turn === G.turn && !G.contest && Date.now() >= G.beatEnds;

function giveFloor(G, seat) {
  G.teller = seat;
  G.turn++;
}

function draw({ secret }, seat) {
  secret.hands[seat].push(secret.pile.pop());
}

function lay(G, seat, card) {
  const at = G.secret.hands[seat].indexOf(card);
  if (at < 0) return false;
  G.secret.hands[seat].splice(at, 1);
  G.secret.pile.unshift(card);
  G.played.push(card);
  G.sentenceIsFree = false;
  return true;
}

/** @param {(G: object, seat: number, details: object) => boolean} play */
function move(play) {
  return {
    client: false,
    move({ G, playerID }, details) {
      // The server has no timers, so an interrupt stands with the first move after its time is up.
      if (G.contest && Date.now() >= G.contest.ends) {
        draw(G, G.contest.from);
        G.contest = null;
      }
      return play(G, Number(playerID), details) ? undefined : INVALID_MOVE;
    },
  };
}

const tale = {
  name: 'tale',
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },

  setup({ random }, clocks) {
    const pile = random.Shuffle(storyCards());
    const hands = Array.from({ length: SEATS }, () => pile.splice(0, HAND));
    const secret = { pile, hands, endings: random.Shuffle(endings()), clocks };
    const floor = { teller: 0, turn: 1, contest: null, sentenceIsFree: false };
    return { secret, sentences: [], played: [], beatEnds: 0, familyEnds: 0, discardEnds: {}, ...floor };
  },

  playerView: ({ G: { secret, sentences, ...shown }, playerID }) => ({
    ...shown,
    sentences: sentences.slice(-SENTENCES_SHOWN),
    cards: secret.hands.map((hand) => hand.length),
    hand: secret.hands[playerID],
    ending: secret.endings[playerID],
  }),

  moves: {
    key: move((G, seat, { text }) => {
      if (seat !== G.teller || !isSentence(text)) return false;
      G.open = text;
      return true;
    }),
    sentence: move((G, seat, { text }) => {
      if (seat !== G.teller || !isSentence(text)) return false;
      G.sentences.push(text);
      G.open = '';
      G.sentenceIsFree = true;
      return true;
    }),
    card: move((G, seat, { turn, card }) => {
      if (!hasFloor(G, seat, turn) || !G.sentenceIsFree || !lay(G, seat, card)) return false;
      G.beatEnds = Date.now() + G.secret.clocks.beat;
      G.familyEnds = Date.now() + G.secret.clocks.family;
      return true;
    }),
    interrupt: move((G, seat, { turn, card }) => {
      if (seat === G.teller || turn !== G.turn || G.contest || !lay(G, seat, card)) return false;
      G.contest = { from: G.teller, ends: Date.now() + G.secret.clocks.objection };
      giveFloor(G, seat);
      return true;
    }),
    pass: move((G, seat, { turn }) => {
      if (!hasFloor(G, seat, turn)) return false;
      draw(G, seat);
      G.discardEnds[seat] = Date.now() + G.secret.clocks.discard;
      giveFloor(G, (seat + 1) % SEATS);
      return true;
    }),
  },
};

// `run` would listen on every interface.
const { app, run } = Server({ games: [tale], origins: [] });
const listen = app.listen.bind(app);
app.listen = (port, ready) => listen(port, HOST, ready);
await run(Number(process.argv[2]));
