// A board as its teller goes through it.

import { parts } from '../../builder-kit/parts/parts';
import { cardSpot, partSpot } from '../../net/media';
import type { BuilderAction, BuilderBoard, BuilderPart, CardId, Fading, Spot } from '../../protocol';
import type { Part } from '../messages/telling';
import type { Play } from '../play.svelte';

export interface Stop {
  part: BuilderPart;
  /** A part with none is a pictogram. */
  card: CardId | undefined;
  /** As its part, but for each of two solutions. */
  prompt: Part;
  told: boolean;
  spot: Spot;
}

export function stopsOf({ path, slots, ticked, prompted }: BuilderBoard): Stop[] {
  const solutions = path.filter(({ part }) => part === 'solution');
  return path.map((stop) => {
    const { part, slot } = stop;
    const card = (slot === null ? null : slots[slot]) ?? undefined;
    const tries = solutions.length > 1 && part === 'solution';
    return {
      part,
      card,
      prompt: tries ? (stop === solutions[0] ? 'failure' : 'success') : part,
      told: card === undefined ? prompted.includes(part) : ticked.includes(card),
      spot: card === undefined ? partSpot(part) : cardSpot(card),
    };
  });
}

export const fadingOf = ({ telling }: BuilderBoard): Fading =>
  telling.type === 'retelling' ? telling.fading : 'pictures';

/** The move that ticks it, or takes its tick away. */
export const tickOf = (play: Play, { part, card }: Stop): BuilderAction | undefined =>
  card === undefined
    ? play.offers('tick_part').find((offer) => offer.part === part)
    : play.offers('tick').find((offer) => offer.card === card);

/** In a retelling a card is only its picture, if even that: its name would tell the story for the child. */
export const nameOf = (play: Play, board: BuilderBoard, { part, card }: Stop): string =>
  card === undefined || board.telling.type === 'retelling' ? parts[part].name : play.label(card);
