// What tells that a shelf's copy has fallen behind, beside the list of its items.

import { HAS_SERVER } from '../../net/host';
import { randomHex } from '../../net/identity';
import { recall, remember } from '../../storage';
import { current } from '../keys';
import { owner } from '../owner';

type Stamp = 'follow' | 'erasure';

/** Counts this page's changes to the shelf. */
export const changes = $state({ count: 0 });

/** Each shelf has its own copy, so that a new one never writes over another's. */
export const copyKey = (): string => `copy.${owner() ?? current()?.key}`;

export const stampOf = (what: Stamp): string => recall(`${copyKey()}.${what}`, '');

const stamp = (what: Stamp): void => remember(`${copyKey()}.${what}`, randomHex(8));

/** The follow-up may be locked when the copy is compared, so its changes are noted as they are made. */
export function noteChange(path: string): void {
  if (HAS_SERVER) return;
  if (path.startsWith('follow/') && path !== 'follow/lock') stamp('follow');
  changes.count++;
}

/** Comes before the erasure itself, which a closed tab could otherwise leave unnoted, and again after. */
export function noteErasure(): void {
  if (!HAS_SERVER) stamp('erasure');
}
