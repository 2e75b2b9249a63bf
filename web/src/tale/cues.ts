// Players look at their friends, so what concerns a device is heard and felt on it.
// The others keep quiet: a table of phones all chiming would drown the tale.

import type { TaleNews } from '../protocol';
import { sound, type Note } from '../ui/sound.svelte';
import type { Game } from './game';

const INTERRUPT: Note[] = [
  [784, 0, 0.25],
  [1047, 0.09, 0.25],
  [1319, 0.18, 0.7],
  [196, 0, 0.6],
];
const YOUR_TURN: Note[] = [
  [523, 0, 0.4],
  [784, 0.14, 0.6],
];
const CARD: Note[] = [[392, 0, 0.18]];
const QUESTION: Note[] = [
  [440, 0, 0.2],
  [587, 0.16, 0.4],
];
const FANFARE: Note[] = [
  [523, 0, 0.5],
  [659, 0.15, 0.5],
  [784, 0.3, 0.5],
  [1047, 0.5, 1.4],
  [523, 0.5, 1.4],
];

function cue(notes: Note[], buzz: number[] = [], volume?: number): void {
  sound.play(notes, volume);
  // eslint-disable-next-line baseline/use-baseline -- Not in Safari 16: there, a cue is only heard and seen.
  if (buzz.length > 0 && 'vibrate' in navigator) navigator.vibrate(buzz);
}

export function signal(game: Game, news: TaleNews, screen: boolean): void {
  const { view } = game;
  if (news.type === 'interrupted' && (screen || game.holds(news.teller)))
    cue(INTERRUPT, [180, 70, 180, 70, 300], 0.35);
  else if (news.type === 'turn_began' && game.holds(news.seat)) cue(YOUR_TURN, [120]);
  else if (news.type === 'interrupt_fell' && game.holds(view.teller)) cue(YOUR_TURN, [120]);
  else if (news.type === 'card_played' && screen) cue(CARD);
  else if (news.type === 'vote_called' && (screen || view.vote?.undecided.some((seat) => game.holds(seat))))
    cue(QUESTION, [60, 60, 60]);
  else if (news.type === 'floor_held' && game.holds(view.teller)) cue(QUESTION, [60, 60, 60]);
  else if (news.type === 'undone' && game.holds(news.teller)) cue(YOUR_TURN, [120]);
  else if ((news.type === 'won' || news.type === 'told') && (screen || game.holds(news.seat)))
    cue(FANFARE, [80, 60, 80, 60, 240]);
}
