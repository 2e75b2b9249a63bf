// Figures as Markdown, ready for docs/performance.md.

/** @param {number} value */
export const figure = (value) =>
  value.toLocaleString('en', value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/**
 * @param {string} title
 * @param {string[]} heads
 * @param {(string | number)[][]} rows
 */
export function printTable(title, heads, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
  console.log([`\n${title}\n`, line(heads), `${'|---'.repeat(heads.length)}|`, ...rows.map(line)].join('\n'));
}

/**
 * A row of the table of targets.
 * @param {string} what
 * @param {number} ratio
 * @param {number} most
 */
export function target(what, ratio, most) {
  return [what, `${ratio.toFixed(2)}×`, `${most}×`, ratio <= most ? 'met' : '**missed**'];
}
