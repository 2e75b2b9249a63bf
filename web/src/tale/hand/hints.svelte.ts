import type { Action, Hand } from '../../protocol';
import { recall, remember } from '../../storage';
import { mayDiscard } from '../game';

/** The move that each hint teaches, the most urgent first. */
const LESSONS = {
  family: (action: Action): boolean => action.type === 'interrupt' && action.by === 'family',
  ending: (action: Action): boolean => action.type === 'play_ending',
  tell: (action: Action): boolean => action.type === 'play_card',
  sentence: (action: Action): boolean => action.type === 'pass',
  listen: (action: Action): boolean => action.type === 'interrupt' && action.by === 'mention',
};

export type Lesson = keyof typeof LESSONS;

const ALL = Object.keys(LESSONS) as Lesson[];

/** A hint shows while its move is on offer, until the player has made the move or dismissed it. */
class Hints {
  #learnt: Lesson[] = $state.raw(recall('hints', []));

  due(hand: Hand): Lesson | undefined {
    if (mayDiscard(hand)) return undefined;
    return ALL.find((lesson) => !this.#learnt.includes(lesson) && hand.offers.some(LESSONS[lesson]));
  }

  learn(...lessons: Lesson[]): void {
    this.#learnt = ALL.filter((lesson) => lessons.includes(lesson) || this.#learnt.includes(lesson));
    remember('hints', this.#learnt);
  }

  learnFrom(action: Action): void {
    // Whoever has reached an ending knows the game.
    this.learn(...ALL.filter((lesson) => action.type === 'play_ending' || LESSONS[lesson](action)));
  }
}

export const hints = new Hints();
