import type { Card, Kind, Lang } from '../../protocol';

export function newCard(kind: Kind, label = ''): Card {
  return {
    kind,
    label: { fr: label, en: label },
    interrupt: false,
    blank: false,
    picture: null,
    words: { fr: [], en: [] },
  };
}

/** The labels of a pasted list. One line may hold them all, between commas. Bullets and numbers go. */
export function labelsIn(list: string, sentences: boolean): string[] {
  const lines = list.split(/[\r\n\t\u2028]+/).filter((line) => line.trim());
  const parts = lines.length === 1 && !sentences ? lines.join('').split(/[,;]/) : lines;
  return parts.map((part) => part.replace(/^\s*(?:[•·▪◦]|[-–—*]\s|\d+[.)]\s)/u, '').trim()).filter(Boolean);
}

/** The cards of `added` that are neither in `deck` nor repeats. Blanks are all alike, and all kept. */
export function newAmong(added: Card[], deck: Card[], lang: Lang): Card[] {
  const key = ({ kind, label }: Card): string =>
    `${kind} ${label[lang].normalize().toLowerCase().replaceAll('’', "'")}`;
  const seen = new Set(deck.map(key));
  return added.filter((card) => card.blank || (!seen.has(key(card)) && seen.add(key(card))));
}

/** Blanks and endings are meant to have none. */
export const lacksPicture = ({ picture, blank, kind }: Card): boolean =>
  !picture && !blank && kind !== 'ending';

/** Finds `old` by what it holds, since another page may have moved it. With none found, `card` is added. */
export function replaced(cards: Card[], old: Card | undefined, card: Card | undefined): Card[] {
  const wanted = JSON.stringify(old);
  const found = cards.findIndex((other) => JSON.stringify(other) === wanted);
  const index = found < 0 ? cards.length : found;
  return [...cards.slice(0, index), ...(card ? [card] : []), ...cards.slice(index + 1)];
}
