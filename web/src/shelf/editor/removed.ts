// A card that was taken out of a deck, with all that it takes to put it back.

import type { Answer } from '../../net/api';
import { transport } from '../../net/transport';
import type { Card } from '../../protocol';
import { unframedAddress } from '../../ui/art';
import { put, refused } from '../api';
import { hasPhoto } from './cards';

export interface Removed {
  card: Card;
  index: number;
  /** The server deletes a photo with its last card, so the page holds it meanwhile. */
  photo?: Blob;
}

/** Edits the deck's cards, and saves them. */
export type Save = (edit: (cards: Card[]) => Card[]) => Promise<Answer<unknown>>;

/** A card's picture has its photo inside it. */
export async function photoOf(card: Card): Promise<Answer<Blob | undefined>> {
  if (!hasPhoto(card)) return { value: undefined };
  try {
    const svg = await (await transport.fetch(unframedAddress(card))).text();
    const jpeg = /data:image\/jpeg;base64,([^"]+)/.exec(svg)?.[1];
    const bytes = jpeg && Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0));
    return { value: bytes ? new Blob([bytes]) : undefined };
  } catch {
    return { trouble: { code: 'unreachable' } };
  }
}

export async function putBack({ card, index, photo }: Removed, save: Save): Promise<Answer<unknown>> {
  const insert = (picture: string | null): Promise<Answer<unknown>> =>
    save((cards) => [...cards.slice(0, index), { ...card, picture }, ...cards.slice(index)]);
  const answer = await insert(card.picture);
  if (!photo || !refused(answer, 'picture_gone')) return answer;
  const sent = await put<string>('POST', 'shelf/pictures', photo);
  return sent.trouble ? sent : insert(sent.value);
}
