import { t } from '../messages';
import type { Play } from '../play.svelte';

/** Saves every story, with its cards, as a text file. */
export function download(play: Play): void {
  const pages = (play.game?.boards ?? []).map(({ seat, slots, feeling }) => {
    const cards = slots.flatMap((card) => (card === null ? [] : play.label(card)));
    const parts = [...cards, ...(feeling ? [play.feeling(feeling)] : [])];
    return [t.story(play.player(seat).name), parts.join(' · '), '', play.drafts.text(play.story(seat))].join(
      '\n',
    );
  });
  // The byte-order mark keeps old editors from garbling accents.
  const url = URL.createObjectURL(new Blob(['\ufeff', pages.join('\n\n\n'), '\n'], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), {
    href: url,
    download: `la-fabrique-${play.session.code}-${play.number}.txt`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
