import type { Session, TableState } from '../net/session.svelte';
import type { Claim, Seat } from '../protocol';
import { notices } from '../ui/notices.svelte';
import { t } from './messages';

/** Whether this device is closing its own claim, which is then no news to it. */
let withdrawing = false;

export const ownClaim = ({ room, you }: TableState): Claim | undefined =>
  room.claims.find(({ device }) => device === you.device);

/** The seats that would move. */
export function claimed({ room }: TableState, { seat, all }: Pick<Claim, 'seat' | 'all'>): Seat[] {
  const from = room.seats.find((sitter) => sitter.seat === seat)?.device;
  return all ? room.seats.filter(({ device }) => device === from).map(({ seat }) => seat) : [seat];
}

export function claim(session: Session, seat: Seat, all = false): Promise<boolean> {
  return session.ask({ room: { type: 'claim', seat, all } });
}

export async function answer(session: Session, claim: Claim, grant: boolean): Promise<void> {
  withdrawing = claim.device === session.state?.you.device;
  await session.ask({ room: { type: 'answer_claim', claim, grant } });
  withdrawing = false;
}

/** Says so when this device's claim comes to nothing. Returns the way to stop. */
export function tellRefusals(session: Session): () => void {
  let asked = session.state && ownClaim(session.state);
  return session.onMessage(() => {
    const [{ state }, before] = [session, asked];
    asked = state && ownClaim(state);
    if (before && !asked && !withdrawing && !state?.you.seats.includes(before.seat))
      notices.warn(t.claimRefused(session.name(before.seat)));
  });
}
