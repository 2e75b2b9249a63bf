/** The last set-up, kept on the adult's device, so that the next lesson is one tap. */

import { locale } from '../../i18n/locale.svelte';
import type { BuilderPointing, BuilderSettings, PackId } from '../../protocol';
import { recall, remember } from '../../storage';
import type { Play } from '../play.svelte';

interface Setup {
  /** `first` is a position among the children, which is also their seat at a new table. */
  settings: BuilderSettings;
  /** What the numbers of the cards set aside refer to. */
  packs: PackId[];
  children: { name: string; animal: string }[];
  /** For each of the children. */
  pointing?: (BuilderPointing | null)[];
}

function setupOf(play: Play): Setup {
  const first = play.players.findIndex(({ seat }) => seat === play.settings.first);
  return {
    settings: { ...play.settings, first: first < 0 ? null : first },
    packs: play.inside?.packs ?? [],
    children: play.players.map(({ typed, animal }) => ({ name: typed, animal })),
    pointing: play.players.map(({ seat }) => play.pointing(seat) ?? null),
  };
}

/** Children who are followed are not remembered here, where deleting them would not reach. Nor is a lesson. */
export function rememberSetup(play: Play): void {
  if (play.adult && !play.group && !play.inside?.followed && !play.lesson)
    remember('builder.setup', setupOf(play));
}

/** Whether the table has yet to get its first settings, and with them its cards. */
export const isNew = (play: Play): boolean => play.adult && play.inside?.packs.length === 0;

export async function restoreSetup(play: Play): Promise<void> {
  const setup = recall<Setup | null>('builder.setup', null);
  await Promise.all([
    play.set({ ...setup?.settings, lang: locale.lang }),
    ...(setup?.children ?? []).map((child) => play.send({ type: 'add_child', ...child })),
    ...(setup?.pointing ?? []).map(
      (pointing, seat) => pointing && play.send({ type: 'set_pointing', seat, pointing }),
    ),
  ]);
  // Settings that this server refused leave the table new, and a changed deck has other numbers.
  if (isNew(play) || (setup && setup.packs.join() !== play.inside?.packs.join()))
    await play.set({ set_aside: [] });
}
