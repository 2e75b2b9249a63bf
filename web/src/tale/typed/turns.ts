// What a teller has typed in the turn, and what becomes of it when the turn is over.

import { leftovers } from '../../drafts/leftovers';
import { type About, DraftStore } from '../../drafts/store.svelte';
import type { Session } from '../../net/session.svelte';
import type { Piece, Seat } from '../../protocol';
import { isOver } from '../../table/over';
import type { Transcript } from '../transcript.svelte';

/** So few are cut off by any interrupt, on their way to the server. */
const LETTERS_IN_FLIGHT = 3;
const LETTER = /[\p{L}\p{N}]/gu;
/** The server tidies these. */
const UNSEEN = /[\s\p{Cc}\p{Cf}]/u;

export interface Turn extends About {
  game: number;
  floor: number;
  taken: number;
  open: string;
  /** Release 0.2.0 kept none of this. */
  page?: {
    seat: Seat;
    /** How many pieces came before the open text. */
    pieces: number;
    /** The open text as the server last showed it. */
    shown: string;
  };
}

/** By the table's code. */
export const turns = new DraftStore<Turn>('draft.');

/** The end of `typed`, from the first word that none of the `received` texts has whole. */
export function unreceived(typed: string, received: string[]): string {
  const text = typed.normalize();
  const reach = (theirs: string): number => {
    let [ours, at] = [0, 0];
    for (; ours < text.length; ours++) {
      if (UNSEEN.test(text.charAt(ours))) continue;
      while (UNSEEN.test(theirs.charAt(at))) at++;
      if (text[ours] !== theirs[at++]) break;
    }
    return ours;
  };
  let start = Math.max(0, ...received.map(reach));
  if ((text.slice(start).match(LETTER)?.length ?? 0) <= LETTERS_IN_FLIGHT) return '';
  while (start > 0 && !/\s/.test(text.charAt(start - 1))) start--;
  return text.slice(start).trim();
}

function writtenBy(seat: Seat, pieces: Piece[]): string {
  const end = pieces.findIndex((piece) => piece.seat !== seat);
  return (end < 0 ? pieces : pieces.slice(0, end)).map(({ text }) => text).join('');
}

/** `unbroken`: the link has held, so that what the server showed and the page lacks was struck by the rules. */
function setAsideIfOver({ code, state }: Session, transcript: Transcript, unbroken: boolean): void {
  const [turn, play] = [turns.get(code), state?.play];
  if (!turn) return;
  const isSameGame = play?.number === turn.game;
  const isPlaying = play?.game === 'tale' && !isOver(play.view);
  const floor = play?.typed?.floor ?? 0;
  if (isSameGame && isPlaying && floor === turn.floor) return;
  // Another tab may be a message ahead of this one.
  if (turns.isEditedElsewhere(code) && (isSameGame ? floor < turn.floor : (play?.number ?? 0) < turn.game))
    return;

  const { page, open } = turn;
  const received = [];
  if (page && isSameGame) received.push(writtenBy(page.seat, transcript.pieces.slice(page.pieces)));
  if (page && (unbroken || !isSameGame)) received.push(page.shown);
  if (!page && transcript.text.includes(open.trim())) received.push(open);
  const text = unreceived(open, received);
  if (text) leftovers.set(`${code}.${turn.game}.${turn.floor}`, { place: code, text });
  turns.set(code, undefined);
}

/** Sets aside the words that the server never got, as each turn ends. Returns the way to stop. */
export function watchTurns(session: Session, transcript: Transcript): () => void {
  let unbroken = true;
  setAsideIfOver(session, transcript, false);
  return session.onMessage(({ type }) => {
    if (type === 'state') setAsideIfOver(session, transcript, unbroken);
    if (type === 'state' || type === 'welcome') unbroken = type === 'state';
  });
}
