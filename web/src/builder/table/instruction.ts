import type { BuilderView } from '../../protocol';
import { categoryOfSlot } from '../categories';
import { t } from '../messages';
import type { Play } from '../play.svelte';

/** What the table is waiting for, in a sentence that a child can act on. */
export function instruction(play: Play, game: BuilderView): string {
  const { phase } = game;
  if (phase.type === 'pick_common') return t.pickCommon;
  if (phase.type === 'roll_off') {
    const tied = game.dice.some((die) => phase.waiting.includes(die.seat));
    return tied ? t.tie(play.session.names(phase.waiting)) : t.rollOff;
  }
  if (phase.type !== 'roll' && phase.type !== 'choose') return ending(play, game);

  const { name } = play.player(phase.seat);
  if (!play.plays(phase.seat)) return t.theirTurn(name);
  if (phase.type === 'roll') return t.yourRoll(name);
  const { category } = phase;
  if (category === null) return game.rules.mode === 'deal' ? t.tradeAny(name) : t.chooseAny(name);
  const slots = game.boards.find((board) => board.seat === phase.seat)?.slots ?? [];
  const hasGap = slots.some((card, slot) => card === null && categoryOfSlot(slot) === category);
  return hasGap ? t.choose(name, category) : t.keepOrTrade(name, category);
}

/** When the first full board ends the gathering, the others get cards that nobody chose: say why. */
function ending(play: Play, { rules, boards, news }: BuilderView): string {
  const everyoneChose = rules.variants.includes('all_boards') || rules.variants.includes('in_order');
  const filled = news?.type === 'took' || news?.type === 'stole';
  return filled && !everyoneChose && boards.length > 1
    ? t.firstFull(play.player(news.seat).name)
    : t.boardsFull;
}

/** The move that has just been made. */
export function lastMove(play: Play, { news }: BuilderView): string {
  if (!news) return '';
  if (news.type === 'undone') return t.undone;
  const { name } = play.player(news.seat);
  switch (news.type) {
    case 'took':
      return t.took(name, play.label(news.card));
    case 'stole':
      return t.stole(name, play.label(news.card), play.player(news.from).name);
    case 'traded':
      return news.with === null
        ? t.traded(name, play.label(news.take))
        : t.tradedWith(name, play.label(news.take), play.player(news.with).name);
    case 'kept':
      return t.kept(name);
    case 'starts':
      return t.starts(name);
  }
}
