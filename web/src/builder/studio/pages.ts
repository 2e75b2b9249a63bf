import { cardSpot, ENDING, WHOLE } from '../../net/media';
import { voicesOf } from '../../listening/voices.svelte';
import type { BuilderBoard, CardId, ListedMedium, Spot } from '../../protocol';
import type { Play } from '../play.svelte';

/** One of a story's cards or, with none, the hero's feeling. */
export interface Page {
  spot: Spot;
  card?: CardId;
}

export function pagesOf({ slots }: BuilderBoard): Page[] {
  const cards = slots.filter((card) => card !== null);
  return [...cards.map((card) => ({ spot: cardSpot(card), card })), { spot: ENDING }];
}

/** Whether this device may record that child. */
export const records = (play: Play, { seat }: BuilderBoard): boolean =>
  play.settings.recording && !!play.session.welcome?.voices && play.plays(seat) && !!play.story(seat).id;

/** A story's voices on these pages, or on all, in the order in which they are told. */
export function voicesOn(
  play: Play,
  board: BuilderBoard,
  pages: Page[] = [...pagesOf(board), { spot: WHOLE }],
): ListedMedium[] {
  const { id } = play.story(board.seat);
  const voices = id
    ? voicesOf(play.session)
        .media(id)
        .filter(({ kind }) => kind === 'voice')
    : [];
  return pages.flatMap(({ spot }) => voices.filter((voice) => voice.spot === spot));
}
