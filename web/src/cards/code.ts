// What a QR code carries, as base64url. docs/cards-only.md has the layout.

import type { Share } from '../protocol';

/** One player's part of a deal. Cards go by the lasting numbers of `api/cards`. */
export interface Dealt {
  /** 24 random bits, the same in all the codes of a deal. */
  deal: number;
  /** The dealer's is 0. */
  place: number;
  share: Share<number>;
}

export type CodeFault = 'damaged' | 'newer';

const VERSION = 1;
const PILES = ['hand', 'endings', 'story_pile', 'ending_pile'] as const;

/** CRC-16/CCITT-FALSE, which catches any one wrong character. Every version ends with it. */
function checksum(bytes: number[]): number[] {
  let sum = 0xffff;
  for (const byte of bytes) {
    sum ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return [sum >> 8, sum & 0xff];
}

export function seal(bytes: number[]): string {
  const base64 = btoa(String.fromCharCode(...bytes, ...checksum(bytes)));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unseal(code: string): number[] | undefined {
  if (!/^[\w-]{4,2000}$/.test(code) || code.length % 4 === 1) return;
  const text = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Array.from(text.slice(0, -2), (letter) => letter.charCodeAt(0));
  return seal(bytes) === code ? bytes : undefined;
}

export function cardsIn(share: Share<number>): number[] {
  return PILES.flatMap((pile) => share[pile]);
}

export function writeCode({ deal, place, share }: Dealt): string {
  const sizes = PILES.map((pile) => share[pile].length);
  return seal([VERSION, deal >> 16, (deal >> 8) & 0xff, deal & 0xff, place, ...sizes, ...cardsIn(share)]);
}

export function readCode(code: string): Dealt | CodeFault {
  const bytes = unseal(code);
  if (!bytes) return 'damaged';
  const [version = 0, high = 0, middle = 0, low = 0, place = 0, ...rest] = bytes;
  if (version > VERSION) return 'newer';
  const sizes = rest.splice(0, PILES.length);
  const count = sizes.reduce((sum, size) => sum + size, 0);
  if (count === 0 || rest.length !== count || new Set(rest).size !== count) return 'damaged';
  const [hand = [], endings = [], story_pile = [], ending_pile = []] = sizes.map((size) =>
    rest.splice(0, size),
  );
  return {
    deal: (high << 16) | (middle << 8) | low,
    place,
    share: { hand, endings, story_pile, ending_pile },
  };
}
