// What a page does when it has just come from plain HTTP.

import { unpack } from '../secure/luggage';
import { renewKey } from '../shelf/account';
import { findShelf, type Held, setAside } from '../shelf/keys';
import { remember } from '../storage';

/** Resolves to whether anything came along. The page must then load again, since modules read the storage as they load. */
export async function arrive(): Promise<boolean> {
  const luggage = await unpack();
  if (!luggage) return false;
  for (const [key, value] of luggage) if (value !== null && !/^shelf(\.|$)/.test(key)) remember(key, value);
  // A shelf that this side had by itself stays the one in use, and the shelf's page offers the other.
  const own = await findShelf();
  const keys = ['shelf', 'shelf.waiting'].flatMap((key) => luggage.get(key) ?? []) as string[];
  const carried = [
    ...((luggage.get('shelf.others') ?? []) as Held[]),
    ...keys.map((key) => ({ key, name: null })),
  ];
  for (const held of carried) if (held.key !== own?.key) setAside(held);
  const found = own ? null : await findShelf();
  // Its key was used in clear.
  if (found?.name) await renewKey();
  return true;
}
