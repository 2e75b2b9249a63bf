import type { Seat } from '../../protocol';

/** The seat whose hand is still open for a discard, on a device that the new teller shares. */
export const handover: { heldUpBy?: Seat } = $state({});
