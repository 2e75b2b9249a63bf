import type { StoryUtterance } from '../../protocol';

type Utterances = StoryUtterance[];

/** `utterances` with `count` of them, from `at`, changed for others. */
function replaced(utterances: Utterances, at: number, count: number, ...others: Utterances): Utterances {
  return [...utterances.slice(0, at), ...others, ...utterances.slice(at + count)];
}

function part(
  { speaker, pieces, hesitations }: StoryUtterance,
  start: number,
  end = pieces.length,
): StoryUtterance {
  const kept = hesitations.filter((word) => word >= start && word < end);
  return { speaker, pieces: pieces.slice(start, end), hesitations: kept.map((word) => word - start) };
}

function concatenated(first: StoryUtterance, second: StoryUtterance): StoryUtterance {
  return {
    speaker: first.speaker,
    pieces: [...first.pieces, ...second.pieces],
    hesitations: [...first.hesitations, ...second.hesitations.map((word) => word + first.pieces.length)],
  };
}

function changed(
  utterances: Utterances,
  at: number,
  change: (old: StoryUtterance) => Utterances,
): Utterances {
  const old = utterances[at];
  return old ? replaced(utterances, at, 1, ...change(old)) : utterances;
}

export function toggleHesitation(utterances: Utterances, at: number, word: number): Utterances {
  return changed(utterances, at, (old) => {
    const others = old.hesitations.filter((marked) => marked !== word);
    return [{ ...old, hesitations: old.hesitations.includes(word) ? others : [...others, word] }];
  });
}

export function toggleSpeaker(utterances: Utterances, at: number): Utterances {
  return changed(utterances, at, (old) => [{ ...old, speaker: old.speaker === 'child' ? 'adult' : 'child' }]);
}

export function split(utterances: Utterances, at: number, word: number): Utterances {
  return word === 0 ? utterances : changed(utterances, at, (old) => [part(old, 0, word), part(old, word)]);
}

/** Joins utterance `at` to the one before it. */
export function join(utterances: Utterances, at: number): Utterances {
  const [first, second] = [utterances[at - 1], utterances[at]];
  if (!first || !second) return utterances;
  // A split after « l’ » or « dit- » left no space, and must not gain one.
  const last = first.pieces.length - 1;
  const pieces = first.pieces.map((piece, word) =>
    word < last || /[\p{L}]['’-]$/u.test(piece) ? piece : `${piece} `,
  );
  return replaced(utterances, at - 1, 2, concatenated({ ...first, pieces }, second));
}

/** Changes the text. The words before and after the change keep their marks. */
export function rewrite(utterances: Utterances, at: number, text: string): Utterances {
  if (!text.trim()) return replaced(utterances, at, 1);
  return changed(utterances, at, (old) => {
    let [start, end, middle] = [0, old.pieces.length, text];
    for (const piece of old.pieces) {
      if (!middle.startsWith(piece)) break;
      [start, middle] = [start + 1, middle.slice(piece.length)];
    }
    for (const piece of old.pieces.slice(start).reverse()) {
      if (!middle.endsWith(piece)) break;
      [end, middle] = [end - 1, middle.slice(0, -piece.length)];
    }
    const typed = { speaker: old.speaker, pieces: middle ? [middle] : [], hesitations: [] };
    return [concatenated(concatenated(part(old, 0, start), typed), part(old, end))];
  });
}
