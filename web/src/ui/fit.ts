const LEADING = 1.1;
const STEP = 0.25;
const SPACE = 0.22;

/** Widths in ems of a bold serif's letters, rounded up. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[fijlrtI’'.,;:!\u00a0-]/, 0.37],
  [/[mwœæMW]/, 0.9],
  [/[a-z0-9]/, 0.55],
  [/[A-Z]/, 0.72],
];
const OTHER_WIDTH = 1.1;

function ems(word: string): number {
  const letters = [...word.normalize('NFD')];
  return letters.reduce(
    (sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? OTHER_WIDTH),
    0,
  );
}

function linesNeeded(words: number[], line: number): number {
  let lines = 1;
  let used = 0;
  for (const word of words) {
    if (used > 0 && used + SPACE + word > line) [lines, used] = [lines + 1, 0];
    used += used > 0 ? SPACE + word : word;
    for (; used > line; used -= line) lines += 1;
  }
  return lines;
}

/** The largest font size, up to `largest`, at which `text` fits a box. Words are cut only as a last resort. */
export function fitted(text: string, width: number, height: number, largest: number): number {
  // A box that is not laid out yet would take lines without end.
  if (width <= 0) return largest;
  const words = text.split(' ').map(ems);
  const whole = Math.max((width * 0.99) / Math.max(...words), largest / 2);
  let size = Math.min(largest, whole);
  while (size > 2 && linesNeeded(words, width / size) * size * LEADING > height) size -= STEP;
  return size;
}
