// Row and column scanning: the rows light up in turn, a press opens one, and a second press chooses in it.

export interface Light {
  row: number;
  /** How many steps it has taken along its row, once that was opened. */
  along?: number;
}

/** A row that was opened by mistake closes after so many rounds. */
const ROUNDS = 2;

/** `rows` has the length of each. */
export function step(rows: number[], { row, along }: Light): Light {
  const length = rows[row];
  if (length === undefined) return { row: 0 };
  if (along === undefined) return { row: (row + 1) % rows.length };
  return along + 1 < ROUNDS * length ? { row, along: along + 1 } : { row };
}

/** What is lit: a whole row, or one thing in it. */
export function lit<Thing>(rows: Thing[][], { row, along }: Light): Thing[] {
  const things = rows[row] ?? [];
  if (along === undefined) return things;
  return things.filter((_, column) => column === along % things.length);
}

/** As the eye takes them: from top to bottom, and each from left to right. */
export function inRows<Thing>(
  things: Thing[],
  boxOf: (thing: Thing) => { top: number; bottom: number; left: number },
): Thing[][] {
  const boxes = things.map((thing) => ({ thing, box: boxOf(thing) }));
  const rows: (typeof boxes)[] = [];
  for (const one of boxes.sort((a, b) => a.box.top - b.box.top)) {
    const row = rows.at(-1);
    const first = row?.[0]?.box;
    if (first && one.box.top < (first.top + first.bottom) / 2) row.push(one);
    else rows.push([one]);
  }
  return rows.map((row) => row.sort((a, b) => a.box.left - b.box.left).map(({ thing }) => thing));
}
