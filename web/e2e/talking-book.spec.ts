import { exportBook, openOffline, pagesOf } from './support/book';
import { banner, button, setUp, sheet, start } from './support/builder';
import { wholeChromium } from './support/chromium';
import { colourOf, paintBand } from './support/drawing';
import { allowRecording, HUMMING, noteOf, record, withMicrophone } from './support/studio';
import { expect, inspect, test } from './support/test';

test.use({ launchOptions: wholeChromium(...HUMMING) });

/** The note that each child hums on each page that they record. */
const NOTES: Record<string, Record<string, number>> = {
  Léa: { 0: 300, 1: 400 },
  Tom: { 2: 500, ending: 600 },
  Zoé: { 0: 700, 4: 800 },
};
const PAGES = ['0', '1', '2', '3', '4', 'ending'];
const FIRST_TRY = 1100;
/** The note of the one page that is also drawn. */
const DRAWN = 500;

test('three children record and draw their stories, and the file has each voice on its page @one-device', async ({
  device,
  server,
}) => {
  const tablet = await withMicrophone(device, server);
  await setUp(tablet, Object.keys(NOTES), 'Cartes surprises', 'Sans échange');
  await start(tablet);
  await allowRecording(tablet);
  const strip = tablet.getByRole('list', { name: 'Les cartes de l’histoire' }).getByRole('button');
  const wanted = [];

  await record(tablet, FIRST_TRY);
  for (const [teller, notes] of Object.entries(NOTES)) {
    await expect(banner(tablet)).toContainText(`${teller}, raconte`);
    await strip.last().click();
    await button(tablet, /Choisir l’émotion/).click();
    await button(sheet(tablet), 'La joie').click();
    await expect(strip.last()).toHaveAccessibleName('La joie');
    for (const [episode, note] of Object.entries(notes)) {
      const card = strip.nth(PAGES.indexOf(episode));
      await card.click();
      await record(tablet, note);
      const drawing = note === DRAWN;
      if (drawing) {
        await button(tablet, 'Dessiner cette page').click();
        await paintBand(tablet, 'Rouge');
        await button(tablet, 'C’est fini').click();
      }
      const label = (await card.getAttribute('aria-label'))?.replace(', déjà enregistré', '') ?? '';
      wanted.push({ teller, episode, text: expect.stringContaining(label), notes: [note], drawing });
    }
    await button(tablet, /^Fin\s!/).click();
  }
  await button(tablet, 'Écouter la voix de Zoé').waitFor();
  await inspect(tablet, 'talking-book-gallery');

  await button(tablet, 'Ouvrir le livre').click();
  const file = await openOffline(tablet, await exportBook(tablet));
  const heard = [];
  for (const { teller, episode, text, sounds, drawing } of await pagesOf(file)) {
    const notes = await Promise.all(sounds.map((sound) => noteOf(file, sound)));
    if (notes.length > 0) heard.push({ teller, episode, text, notes, drawing });
  }
  expect(heard).toEqual(wanted);
  expect(await colourOf(file.locator('img.drawing'))).toBe('red');
});
