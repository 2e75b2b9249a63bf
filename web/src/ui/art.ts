import type { Card, GameKind, Kind } from '../protocol';

/** What it takes to draw a card. */
export type Face = Pick<Card, 'kind' | 'label' | 'interrupt' | 'picture'>;

export function faceUrl(game: GameKind, { kind, interrupt, picture }: Face): string {
  const query = picture === null ? '' : `?picture=${encodeURIComponent(picture)}`;
  return `art/${game}/${kind}/${interrupt ? 'interrupt' : 'face'}${query}`;
}

/** A picture of La Fabrique without its card. */
export function unframedUrl({ kind, picture }: Pick<Card, 'kind' | 'picture'>): string {
  return `art/builder/${kind}/unframed${picture === null ? '' : `?picture=${encodeURIComponent(picture)}`}`;
}

export function backUrl(game: GameKind, kind: Kind): string {
  return `art/${game}/${kind}/back`;
}

export function pictogramUrl(game: GameKind, kind: Kind): string {
  return `art/${game}/${kind}/pictogram`;
}

export function iconUrl(name: string): string {
  return `icons/${encodeURIComponent(name)}`;
}
