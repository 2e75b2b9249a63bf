// The game that every table plays, on every server.

/**
 * @typedef {'key' | 'sentence' | 'card' | 'interrupt' | 'pass'} Kind
 * @typedef {{ kind: Kind, seat: number, text?: string }} Move
 * @typedef {{ beat: number, family: number, objection: number, discard: number }} Clocks
 */

export const SEATS = 5;

/**
 * Three turns, which draw as many cards as they lay. So the mix of moves is the same however long
 * the tale is.
 * @type {Kind[]}
 */
export const CYCLE = [
  ...['sentence', 'sentence', 'card', 'sentence', 'pass'],
  ...['sentence', 'sentence', 'interrupt'],
  ...['sentence', 'sentence', 'card', 'sentence', 'pass'],
];

const SENTENCES = [
  'La vieille reine traversa la forêt sans se retourner une seule fois.',
  'Au bord de la rivière, un loup gardait une épée couverte de givre.',
  'Personne au village ne savait où menait la petite porte du moulin.',
  'Le géant éclata de rire, puis il offrit sa couronne à la bergère.',
  'Quand la nuit tomba, la tempête emporta le toit de la chaumière.',
  'Il fallut trois jours de marche pour atteindre le château endormi.',
  'Une sorcière déguisée en marchande les attendait près du puits.',
];

/**
 * The classic clocks, for a table that makes a move every `pace` milliseconds where people would
 * take four seconds.
 * @param {number} pace
 * @returns {Clocks}
 */
export function clocksAt(pace) {
  const scaled = (seconds) => Math.round((seconds * pace) / 4);
  return { beat: scaled(2), family: scaled(5), objection: scaled(4), discard: scaled(20) };
}

/**
 * An endless game. Tables start at different places in the cycle, so that they are not in step.
 * @param {number} table
 * @param {() => boolean} isTyped Whether a sentence comes key by key, each with the text so far
 * @returns {Generator<Move, never>}
 */
export function* script(table, isTyped) {
  let [teller, wasTyped] = [0, false];
  for (let step = table; ; step++) {
    const kind = step === table ? 'sentence' : CYCLE[step % CYCLE.length];
    if (kind === 'interrupt') teller = (teller + 1) % SEATS;
    const text = kind === 'sentence' ? SENTENCES[step % SENTENCES.length] : undefined;
    if (text) {
      // When typing begins, each table is at another letter, so that they do not all finish together.
      const first = wasTyped ? 1 : 1 + (table % text.length);
      for (let keys = first; keys < text.length && isTyped(); keys++) {
        yield { kind: 'key', seat: teller, text: text.slice(0, keys) };
      }
      wasTyped = isTyped();
    }
    yield { kind, seat: teller, text };
    if (kind === 'pass') teller = (teller + 1) % SEATS;
  }
}
