import { diffArrays } from 'diff';
import type { StoryUtterance, StruckMatch } from '../../protocol';

type Utterances = StoryUtterance[];

/** `utterances` with `count` of them, from `at`, changed for others. */
function replaced(utterances: Utterances, at: number, count: number, ...others: Utterances): Utterances {
  return [...utterances.slice(0, at), ...others, ...utterances.slice(at + count)];
}

/** The marks that are only the position of a word. */
const FLAGS = ['hesitations', 'repeats', 'meant'] as const;

/** Its marks go where `place` says, and are dropped where it says nothing. */
function remarked(old: StoryUtterance, place: (word: number) => number[]): StoryUtterance {
  const moved = <Mark extends { word: number }>(marks: Mark[]): Mark[] =>
    marks.flatMap((mark) => place(mark.word).map((word) => ({ ...mark, word })));
  const utterance = { ...old };
  for (const flag of FLAGS) if (old[flag]) utterance[flag] = old[flag].flatMap(place);
  if (old.errors) utterance.errors = moved(old.errors);
  if (old.struck) utterance.struck = moved(old.struck);
  return utterance;
}

/** With the cut before it no longer a guess. */
function confirmed(old: StoryUtterance): StoryUtterance {
  return old.guessed ? { ...old, guessed: false } : old;
}

function part(old: StoryUtterance, start: number, end = old.pieces.length): StoryUtterance {
  const kept = remarked(old, (word) => (word >= start && word < end ? [word - start] : []));
  return { ...(start > 0 ? confirmed(kept) : kept), pieces: old.pieces.slice(start, end) };
}

function concatenated(first: StoryUtterance, next: StoryUtterance): StoryUtterance {
  const second = remarked(next, (word) => [word + first.pieces.length]);
  const both = { ...first, pieces: [...first.pieces, ...second.pieces] };
  for (const flag of FLAGS) if (second[flag]) both[flag] = [...(first[flag] ?? []), ...second[flag]];
  if (second.errors) both.errors = [...(first.errors ?? []), ...second.errors];
  if (second.struck) both.struck = [...(first.struck ?? []), ...second.struck];
  return both;
}

function changed(
  utterances: Utterances,
  at: number,
  change: (old: StoryUtterance) => Utterances,
): Utterances {
  const old = utterances[at];
  return old ? replaced(utterances, at, 1, ...change(old)) : utterances;
}

/** A word whose mark is taken away is `meant`, or the server would mark it again. */
export function toggleHesitation(utterances: Utterances, at: number, word: number): Utterances {
  return changed(utterances, at, (old) => {
    const utterance = { ...old };
    for (const flag of FLAGS) if (old[flag]) utterance[flag] = old[flag].filter((marked) => marked !== word);
    const flag = old.hesitations.includes(word) ? 'meant' : 'hesitations';
    return [{ ...utterance, [flag]: [...(utterance[flag] ?? []), word] }];
  });
}

/** With no `target`, the word is no error. An empty one is an error whose target is not known. */
export function setError(utterances: Utterances, at: number, word: number, target?: string): Utterances {
  return changed(utterances, at, (old) => {
    const others = old.errors?.filter((error) => error.word !== word) ?? [];
    return [{ ...old, errors: target === undefined ? others : [...others, { word, target }] }];
  });
}

export function isStruck({ struck = [] }: StoryUtterance, { word, list }: StruckMatch): boolean {
  return struck.some((other) => other.word === word && other.list === list);
}

export function toggleStruck(utterances: Utterances, at: number, { word, list }: StruckMatch): Utterances {
  return changed(utterances, at, (old) => {
    const others = old.struck?.filter((other) => other.word !== word || other.list !== list) ?? [];
    return [{ ...old, struck: isStruck(old, { word, list }) ? others : [...others, { word, list }] }];
  });
}

/** The cut before utterance `at`, or else all of them. */
export function confirm(utterances: Utterances, at?: number): Utterances {
  const isChosen = (index: number): boolean => at === undefined || index === at;
  if (!utterances.some(({ guessed }, index) => guessed && isChosen(index))) return utterances;
  return utterances.map((old, index) => (isChosen(index) ? confirmed(old) : old));
}

/**
 * Puts one of the two cuts round utterance `at` before `word`, which confirms it: a guessed one if
 * there is one, and the nearer of the two otherwise. No word changes its speaker.
 */
export function moveCut(utterances: Utterances, at: number, word: number): Utterances {
  const [before, here, after] = [utterances[at - 1], utterances[at], utterances[at + 1]];
  if (!here || word === 0) return confirm(utterances, at);
  const cuts = [
    { at, neighbour: before, guessed: here.guessed, distance: word },
    { at: at + 1, neighbour: after, guessed: after?.guessed, distance: here.pieces.length - word },
  ].filter(({ neighbour }) => neighbour?.speaker === here.speaker);
  cuts.sort((one, other) => Number(!one.guessed) - Number(!other.guessed) || one.distance - other.distance);
  const parted = split(utterances, at, word);
  return cuts[0] ? join(parted, cuts[0].at === at ? at : at + 2) : parted;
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

/** Each run of letters, with the punctuation round it. Together they are the whole text. */
const runsOf = (text: string): string[] =>
  text.match(/[^\p{L}\p{N}]*[\p{L}\p{N}\p{M}]+[^\p{L}\p{N}[({<«]*|[^]+/gu) ?? [];

const lettersOf = (piece: string): string => /[\p{L}\p{N}\p{M}]+/u.exec(piece)?.[0].toLowerCase() ?? '';

/** Changes the text. The words that are still in it keep their marks. */
export function rewrite(utterances: Utterances, at: number, text: string): Utterances {
  if (!text.trim()) return replaced(utterances, at, 1);
  return changed(utterances, at, (old) => {
    const runs = runsOf(text);
    const pieces: string[] = [];
    const places: number[][] = [];
    for (const { added, removed, value } of diffArrays(old.pieces.map(lettersOf), runs.map(lettersOf))) {
      if (added) pieces.push(runs.splice(0, value.length).join(''));
      else if (removed) places.push(...value.map(() => []));
      else for (const run of runs.splice(0, value.length)) places.push([pieces.push(run) - 1]);
    }
    return [{ ...remarked(old, (word) => places[word] ?? []), pieces }];
  });
}
