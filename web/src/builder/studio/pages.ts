import { ENDING, WHOLE } from '../../net/media';
import { voicesOf } from '../../listening/voices.svelte';
import type { BuilderBoard, ListedMedium, Spot } from '../../protocol';
import type { Play } from '../play.svelte';
import { fadingOf, type Stop, stopsOf } from '../telling/stops';

/** One of a story's parts or, with none, the hero's feeling or the whole story. */
export interface Page {
  spot: Spot;
  stop?: Stop;
}

const byPart = (board: BuilderBoard): Page[] => [
  ...stopsOf(board).map((stop) => ({ spot: stop.spot, stop })),
  { spot: ENDING },
];

/** Going from part to part is a help, so a retelling with none is recorded in one go. */
export const pagesOf = (board: BuilderBoard): Page[] =>
  fadingOf(board) === 'nothing' ? [{ spot: WHOLE }] : byPart(board);

/** Whether this device may record that child. */
export const records = (play: Play, { seat }: BuilderBoard): boolean =>
  play.settings.recording && !!play.session.welcome?.voices && play.plays(seat) && !!play.story(seat).id;

/** A story's voices on these pages, or on all, in the order in which they are told. */
export function voicesOn(
  play: Play,
  board: BuilderBoard,
  pages: Page[] = [...byPart(board), { spot: WHOLE }],
): ListedMedium[] {
  const { id } = play.story(board.seat);
  const voices = id
    ? voicesOf(play.session)
        .media(id)
        .filter(({ kind }) => kind === 'voice')
    : [];
  return pages.flatMap(({ spot }) => voices.filter((voice) => voice.spot === spot));
}
