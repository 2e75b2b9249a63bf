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

/** A card of the deck, and what a sheet makes of it. */
export interface Change {
  old: Card;
  card: Card;
}

const keyOf = ({ kind, label }: Card, lang: Lang): string =>
  `${kind} ${label[lang].normalize().toLowerCase().replaceAll('’', "'")}`;

function queues(entries: [key: string, card: Card][]): Map<string, Card[]> {
  const queues = new Map(entries.map(([key]): [string, Card[]] => [key, []]));
  for (const [key, card] of entries) queues.get(key)?.push(card);
  return queues;
}

/** Each of `added`, with the card of `deck` that has its kind and label. Equal ones pair off in order. */
function paired(added: Card[], deck: Card[], lang: Lang): { card: Card; old: Card | undefined }[] {
  const waiting = queues(deck.map((card) => [keyOf(card, lang), card]));
  return added.map((card) => ({ card, old: waiting.get(keyOf(card, lang))?.shift() }));
}

/** The cards of `added` that are neither in `deck` nor repeats. Blanks are all alike, so they are counted. */
export function newAmong(added: Card[], deck: Card[], lang: Lang): Card[] {
  const seen = new Set(deck.map((card) => keyOf(card, lang)));
  const isFirst = (card: Card): boolean => !seen.has(keyOf(card, lang)) && !!seen.add(keyOf(card, lang));
  return paired(added, deck, lang).flatMap(({ card, old }) =>
    !old && (card.blank || isFirst(card)) ? [card] : [],
  );
}

/** What a sheet changes on the cards that `deck` has. An empty cell takes nothing away, nor does a missing column. */
export function changesIn(sheet: Card[], deck: Card[], lang: Lang): Change[] {
  const hasInterrupts = sheet.some(({ interrupt }) => interrupt);
  return paired(sheet, deck, lang).flatMap(({ card: { picture, words, interrupt }, old }) => {
    if (!old) return [];
    const hasOtherWords = words[lang].length > 0 && words[lang].join() !== old.words[lang].join();
    const card = {
      ...old,
      picture: picture ?? old.picture,
      words: hasOtherWords ? words : old.words,
      interrupt: hasInterrupts ? interrupt : old.interrupt,
    };
    return JSON.stringify(card) === JSON.stringify(old) ? [] : [{ old, card }];
  });
}

export const hasPhoto = ({ picture }: Card): boolean => picture?.startsWith('upload:') ?? false;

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

/** A card that another page has changed or removed meanwhile stays so. */
export function withChanges(cards: Card[], changes: Change[]): Card[] {
  const waiting = queues(changes.map(({ old, card }) => [JSON.stringify(old), card]));
  return cards.map((card) => waiting.get(JSON.stringify(card))?.shift() ?? card);
}
