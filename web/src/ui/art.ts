import type { Card, GameKind, Kind, PackId } from '../protocol';

/** A card's height over its width. */
export const CARD_RATIO = 352 / 252;

/** Stands in for a picture that has not come yet. */
export const BLANK_PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;

/** What it takes to draw a card. */
export type Face = Pick<Card, 'kind' | 'label' | 'interrupt' | 'picture'>;

let sourceOf = (address: string): string => address;

/** The transport, which is above this layer, says what an `<img>` takes for a picture's address. */
export function showPicturesWith(source: typeof sourceOf): void {
  sourceOf = source;
}

/** With the edition that a server wrote in the page, a picture is cached for good. */
function addressOf(path: string, picture: string | null = null): string {
  const edition = document.querySelector<HTMLMetaElement>('meta[name=edition]')?.content;
  const query = [edition && `v=${edition}`, picture !== null && `picture=${encodeURIComponent(picture)}`];
  return query.some(Boolean) ? `${path}?${query.filter(Boolean).join('&')}` : path;
}

const pictureUrl = (path: string): string => sourceOf(addressOf(path));

export function faceAddress(game: GameKind, { kind, interrupt, picture }: Face): string {
  return addressOf(`art/${game}/${kind}/${interrupt ? 'interrupt' : 'face'}`, picture);
}

export const faceUrl = (game: GameKind, face: Face): string => sourceOf(faceAddress(game, face));

/** All the faces of a pack, in one answer. */
export const facesAddress = (pack: PackId): string => addressOf(`packs/${pack}/faces`);

/** A picture of La Fabrique without its card. */
export function unframedAddress({ kind, picture }: Pick<Card, 'kind' | 'picture'>): string {
  return addressOf(`art/builder/${kind}/unframed`, picture);
}

export const unframedUrl = (card: Pick<Card, 'kind' | 'picture'>): string => sourceOf(unframedAddress(card));

/** What a story card of Le Conte becomes on the table screen's stage. */
export function stagingAddress({ kind, picture }: Pick<Card, 'kind' | 'picture'>): string {
  return addressOf(`art/tale/${kind}/stage`, picture);
}

/** A card's picture as a book shows it. */
export function illustrationUrl(game: GameKind, { kind, picture }: Face): string {
  return sourceOf(addressOf(`art/${game}/${kind}/illustration`, picture));
}

export function backUrl(game: GameKind, kind: Kind): string {
  return pictureUrl(`art/${game}/${kind}/back`);
}

export function pictogramUrl(game: GameKind, kind: Kind): string {
  return pictureUrl(`art/${game}/${kind}/pictogram`);
}

export const iconAddress = (name: string): string => addressOf(`icons/${encodeURIComponent(name)}`);

export const iconUrl = (name: string): string => sourceOf(iconAddress(name));
