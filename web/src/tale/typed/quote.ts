/** In characters, on each side of a card's words. A television shows about this much, and cannot be scrolled. */
const [MOST_BEFORE, MOST_AFTER] = [140, 40];

/** Speech can run on with no full stop. This keeps the whole words nearest to those in dispute. */
export function shortened([before, named, after]: [string, string, string]): [string, string, string] {
  return [
    before.length > MOST_BEFORE ? before.slice(-MOST_BEFORE).replace(/^\S*/, '…') : before,
    named,
    after.length > MOST_AFTER ? after.slice(0, MOST_AFTER).replace(/\s*\S*$/, '…') : after,
  ];
}
