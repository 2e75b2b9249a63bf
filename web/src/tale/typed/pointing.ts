import type { Pointed, Span } from '../../protocol';

/** A tap on a word points at it, adds it to the words next to it, or lets go of it. */
export function point(old: Pointed | undefined, word: Pointed, page: string): Pointed | undefined {
  if (!old || !page.startsWith(old.text, old.at)) return word;
  const [first, second] = old.at <= word.at ? [old, word] : [word, old];
  const firstEnds = first.at + first.text.length;
  if (second.at < firstEnds) return undefined;
  const neighbours = /^[\s’'-]*$/.test(page.slice(firstEnds, second.at));
  return neighbours ? { at: first.at, text: page.slice(first.at, second.at + second.text.length) } : word;
}

/** Nothing once the teller has changed the words: they can still be answered, but not shown. */
export function pointedSpan(page: { pointed: Pointed | undefined; text: string }): Span | undefined {
  const { pointed } = page;
  if (!pointed || !page.text.startsWith(pointed.text, pointed.at)) return undefined;
  return { start: pointed.at, end: pointed.at + pointed.text.length };
}
