/** The mean width of a letter of a bold serif, in ems, with a margin. */
const LETTER = 0.5;
const LEADING = 1.1;
const STEP = 0.25;

function linesNeeded(words: number[], perLine: number): number {
  let lines = 1;
  let used = 0;
  for (const length of words) {
    if (used > 0 && used + 1 + length > perLine) [lines, used] = [lines + 1, 0];
    used += used > 0 ? length + 1 : length;
    for (; used > perLine; used -= perLine) lines += 1;
  }
  return lines;
}

/** The largest font size, up to `largest`, at which `text` fits a box. Words are cut only as a last resort. */
export function fitted(text: string, width: number, height: number, largest: number): number {
  const words = text.split(' ').map((word) => [...word].length);
  const whole = Math.max(width / (Math.max(...words) * LETTER), largest / 2);
  let size = Math.min(largest, whole);
  while (size > 2 && linesNeeded(words, width / (size * LETTER)) * size * LEADING > height) size -= STEP;
  return size;
}
