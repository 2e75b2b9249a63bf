import type { Card, GameKind, Kind } from '../protocol';

/** A card's height over its width. */
export const CARD_RATIO = 352 / 252;

/** What it takes to draw a card. */
export type Face = Pick<Card, 'kind' | 'label' | 'interrupt' | 'picture'>;

/** With the edition that the server wrote in the page, a picture is cached for good. */
function pictureUrl(path: string, picture: string | null = null): string {
  const edition = document.querySelector<HTMLMetaElement>('meta[name=edition]')?.content ?? '';
  return `${path}?v=${edition}${picture === null ? '' : `&picture=${encodeURIComponent(picture)}`}`;
}

export function faceUrl(game: GameKind, { kind, interrupt, picture }: Face): string {
  return pictureUrl(`art/${game}/${kind}/${interrupt ? 'interrupt' : 'face'}`, picture);
}

/** A picture of La Fabrique without its card. */
export function unframedUrl({ kind, picture }: Pick<Card, 'kind' | 'picture'>): string {
  return pictureUrl(`art/builder/${kind}/unframed`, picture);
}

export function backUrl(game: GameKind, kind: Kind): string {
  return pictureUrl(`art/${game}/${kind}/back`);
}

export function pictogramUrl(game: GameKind, kind: Kind): string {
  return pictureUrl(`art/${game}/${kind}/pictogram`);
}

export function iconUrl(name: string): string {
  return pictureUrl(`icons/${encodeURIComponent(name)}`);
}
