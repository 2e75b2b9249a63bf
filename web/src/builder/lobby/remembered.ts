/** The last set-up, kept on the adult's device, so that the next lesson is one tap. */

import { lastClass, type Setup } from '../../builder-kit/class-tables';
import { locale } from '../../i18n/locale.svelte';
import { recall, remember } from '../../storage';
import type { Play } from '../play.svelte';

export function setupOf(play: Play): Setup {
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
  if (play.adult && !play.inside?.followed && !play.lesson) remember('builder.setup', setupOf(play));
}

/** Whether the table has yet to get its first settings, and with them its cards. */
export const isNew = (play: Play): boolean => play.adult && play.inside?.packs.length === 0;

export async function restoreSetup(play: Play): Promise<void> {
  const tables = lastClass();
  const setup = tables?.codes.includes(play.session.code)
    ? tables.setup
    : recall<Setup | null>('builder.setup', null);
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
