import type { BuilderView } from '../../protocol';
import { categoryOfSlot } from '../categories';
import { t } from '../messages';
import type { Play } from '../play.svelte';
import { asWritten, called, calling, spoken, withoutName, type Told } from '../spoken';

/** What the table is waiting for, in a sentence that a child can act on. */
export function instruction(play: Play, game: BuilderView): Told {
  const { phase } = game;
  if (phase.type === 'pick_common') return asWritten(t.pickCommon);
  if (phase.type === 'roll_off') {
    if (!game.dice.some((die) => phase.waiting.includes(die.seat))) return asWritten(t.rollOff);
    const names = play.session.names(phase.waiting);
    const tied = phase.waiting.map((seat) => called(play.player(seat)));
    return { text: t.tie(names), speech: [tied, withoutName(t.tie(names), names)] };
  }
  if (phase.type !== 'roll' && phase.type !== 'choose') return ending(play, game);

  const player = play.player(phase.seat);
  if (!play.plays(phase.seat))
    return { text: t.theirTurn(player.name), speech: [spoken.theirTurn, called(player)] };
  if (phase.type === 'roll') return calling(player, t.yourRoll);
  const { category } = phase;
  if (category === null) return calling(player, game.rules.mode === 'deal' ? t.tradeAny : t.chooseAny);
  const board = game.boards.find((board) => board.seat === phase.seat);
  const hasGap = board?.slots.some((card, slot) => card === null && categoryOfSlot(board, slot) === category);
  return calling(player, (name) => (hasGap ? t.choose : t.keepOrTrade)(name, category));
}

/** When the first full board ends the gathering, the others get cards that nobody chose: say why. */
function ending(play: Play, { rules, boards, news }: BuilderView): Told {
  const everyoneChose = rules.variants.includes('all_boards') || rules.variants.includes('in_order');
  const filled = news?.type === 'took' || news?.type === 'stole';
  return filled && !everyoneChose && boards.length > 1
    ? { text: t.firstFull(play.player(news.seat).name), speech: spoken.firstFull }
    : asWritten(t.boardsFull);
}

/** The move that has just been made. */
export function lastMove(play: Play, { news }: BuilderView): Told {
  if (!news) return asWritten('');
  if (news.type === 'undone') return asWritten(t.undone);
  const { name } = play.player(news.seat);
  switch (news.type) {
    case 'took': {
      const card = play.label(news.card);
      return { text: t.took(name, card), speech: [spoken.took, card] };
    }
    case 'stole': {
      const card = play.label(news.card);
      return { text: t.stole(name, card, play.player(news.from).name), speech: [spoken.stole, card] };
    }
    case 'traded': {
      const card = play.label(news.take);
      const text =
        news.with === null ? t.traded(name, card) : t.tradedWith(name, card, play.player(news.with).name);
      return { text, speech: [spoken.traded, card] };
    }
    case 'kept':
      return { text: t.kept(name), speech: spoken.kept };
    case 'starts':
      // The instruction that follows calls on them.
      return { text: t.starts(name), speech: '' };
  }
}
