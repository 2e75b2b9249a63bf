// What the Colyseus and boardgame.io games share. A card is a number, as in Veillée.

export const HAND = 6;
const LONGEST_SENTENCE = 2000;

/** @param {number} length */
const range = (length) => Array.from({ length }, (_, card) => card);

export const storyCards = () => range(105);
export const endings = () => range(55);

/**
 * @param {unknown} text
 * @returns {text is string}
 */
export function isSentence(text) {
  return typeof text === 'string' && text.length > 0 && text.length <= LONGEST_SENTENCE;
}
