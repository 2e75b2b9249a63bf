import { lessonWords } from '../../builder-kit/lesson';
import { t } from '../messages';
import type { Play } from '../play.svelte';

/** How far a table has got, from 0 to 1 and in words. Gathering counts for half. */
export function progress(play: Play): [number, string] {
  const { game, lesson } = play;
  if (lesson && lesson.view.place !== 'lobby') {
    const { place, steps, done } = lesson.view;
    const step = place === 'path' ? steps.find((step) => !done.includes(step)) : place;
    return [done.length / steps.length, step ? lessonWords.steps[step] : t.finished];
  }
  if (!game) {
    const joined = play.inside?.visitors.some((visitor) => visitor.standing !== 'waiting');
    return [0, joined ? t.gettingReady : t.scanToJoin];
  }
  const { phase, boards, round, rounds } = game;
  if (phase.type === 'gallery' || phase.type === 'vote') return [1, t.finished];
  if (phase.type === 'tell') {
    const told = boards.filter((board) => board.story !== 'untold').length;
    return [0.5 + told / boards.length / 2, t.tellingNow(play.player(phase.seat).name, told, boards.length)];
  }
  if (game.rules.mode === 'deal' && round) return [round / (rounds + 1) / 2, t.round(round, rounds)];
  const slots = boards.flatMap((board) => board.slots);
  const filled = slots.filter((card) => card !== null).length;
  return [filled / slots.length / 2, t.gathering(filled, slots.length)];
}
