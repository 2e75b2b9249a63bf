import type { Session } from '../net/session.svelte';
import type { Command } from '../protocol';
import { heardPatterns } from './heard';

export interface Solo {
  name: string;
  tellers: number;
}

/** A new table numbers its seats from 0. */
const PERSON = 0;

/** Sets a new table for one beginner and deals. They open the tale, and so choose its hero and its plot. */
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
    { tale: { type: 'set_first_teller', first_teller: { type: 'named', seat: PERSON } } },
    { tale: { type: 'start', heard: heardPatterns() } },
  ];
  for (const command of commands) if (!(await session.ask(command))) return;
}
