import { SvelteMap } from 'svelte/reactivity';
import { locale } from '../../i18n/locale.svelte';
import type { Card, GameKind } from '../../protocol';
import { ask } from '../api';

/** The most labels that the server takes at once. */
const BATCH = 50;
const LONGEST_LABEL = 60;

const known = new SvelteMap<string, string | null>();
const text = ({ label }: Card): string => [...label[locale.lang]].slice(0, LONGEST_LABEL).join('');
const key = (game: GameKind, card: Card): string => [game, card.kind, locale.lang, text(card)].join('/');

/** The cards, with the pictures that have been suggested so far for those that have none. */
export function illustrated(game: GameKind, cards: Card[]): Card[] {
  return cards.map((card) => ({ ...card, picture: card.picture ?? known.get(key(game, card)) ?? null }));
}

/** Asks for the suggestions that are missing. A card can do without one, so a failure is let pass. */
export async function suggest(game: GameKind, cards: Card[]): Promise<void> {
  const wanting = cards.filter(
    (card) => !card.picture && text(card) && card.kind !== 'ending' && !known.has(key(game, card)),
  );
  for (const kind of wanting
    .map(({ kind }) => kind)
    .filter((kind, index, all) => all.indexOf(kind) === index)) {
    const ofKind = wanting.filter((card) => card.kind === kind);
    while (ofKind.length > 0) {
      const batch = ofKind.splice(0, BATCH);
      const path = `pictures?game=${game}&kind=${kind}&lang=${locale.lang}`;
      const { value } = await ask<(string | null)[]>('POST', path, batch.map(text));
      if (!value) return;
      batch.forEach((card, index) => known.set(key(game, card), value[index] ?? null));
    }
  }
}

/** Runs `work` once typing has paused. Returns the way to call it off, as an effect's clean-up. */
export function afterTyping(work: () => unknown): () => void {
  const timer = setTimeout(work, 200);
  return () => clearTimeout(timer);
}
