import type { Session } from '../net/session.svelte';
import type { Command, SoloGoal, Strength } from '../protocol';
import { heardPatterns } from './heard';

export interface Solo {
  /** As it was typed. */
  name: string;
  /** For whoever typed none, or one that the host refuses. */
  penName: string;
  tellers: number;
  strength: Strength;
  /** It brings its own company. */
  goal?: SoloGoal;
}

/** A new table numbers its seats from 0. */
const PERSON = 0;

async function askAll(session: Session, commands: Command[]): Promise<boolean> {
  for (const command of commands) if (!(await session.ask(command))) return false;
  return true;
}

const start = (): Command => ({ tale: { type: 'start', heard: heardPatterns() } });

/** At a solo table with no game running. */
export function playFor(session: Session, goal: SoloGoal): Promise<boolean> {
  return askAll(session, [{ tale: { type: 'set_goal', goal } }, start()]);
}

/** Sets a new table for one beginner and deals. They open the tale, and so choose its hero and its plot. */
export async function dealSolo(
  session: Session,
  { name, penName, tellers, strength, goal }: Solo,
): Promise<void> {
  const setup = session.state?.setup;
  if (setup?.game !== 'tale') return;
  const sit = (name: string): Promise<boolean> => session.ask({ room: { type: 'sit', name } });
  if (!((name && (await sit(name))) || (await sit(penName)))) return;
  const teller: Command = { tale: { type: 'add_teller', strength } };
  await askAll(session, [
    { room: { type: 'mark', seat: PERSON, gentle: false, beginner: true } },
    { tale: { type: 'set_medium', medium: 'typed' } },
    { tale: { type: 'set_glow', glow: true } },
    // A second ending would crowd the page off a small screen.
    { tale: { type: 'set_settings', settings: { ...setup.settings, two_endings: 'nobody' } } },
    ...(goal ? [{ tale: { type: 'set_goal', goal } } as const] : Array<Command>(tellers).fill(teller)),
    { tale: { type: 'set_first_teller', first_teller: { type: 'named', seat: PERSON } } },
    start(),
  ]);
}
