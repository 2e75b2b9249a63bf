import type { Session } from '../net/session.svelte';
import type { Command } from '../protocol';

export interface Solo {
  name: string;
  tellers: number;
}

/** A new table numbers its seats from 0. */
const [PERSON, FIRST_COMPUTER] = [0, 1];

/** Sets a new table for one beginner and deals. A computer tells first, to show how it is done. */
export async function dealSolo(session: Session, { name, tellers }: Solo): Promise<void> {
  const setup = session.state?.setup;
  if (setup?.game !== 'tale') return;
  const teller: Command = { tale: { type: 'add_teller', strength: 'gentle' } };
  const commands: Command[] = [
    { room: { type: 'sit', name } },
    { room: { type: 'mark', seat: PERSON, gentle: false, beginner: true } },
    { tale: { type: 'set_medium', medium: 'typed' } },
    { tale: { type: 'set_glow', glow: true } },
    // A second ending would crowd the page off a small screen.
    { tale: { type: 'set_settings', settings: { ...setup.settings, two_endings: 'nobody' } } },
    ...Array<Command>(tellers).fill(teller),
    { tale: { type: 'set_first_teller', first_teller: { type: 'named', seat: FIRST_COMPUTER } } },
    { tale: { type: 'start' } },
  ];
  for (const command of commands) if (!(await session.ask(command))) return;
}
