import type { Locator, Page } from '@playwright/test';
import { shownPage } from './support/book';
import { banner, button, join, setUp, start, tell } from './support/builder';
import { listenTo } from './support/narrator';
import { laid, ownCards, turnOnPointing, word } from './support/pointing';
import { expect, inspect, test } from './support/test';

test('a child tells by pointing, through a reload and into the book @one-device', async ({ device }) => {
  const page = await device('tablet');
  const heard = await listenTo(page, [{ name: 'local', lang: 'fr-FR', localService: true }]);
  await setUp(page, ['Zoé', 'Léo'], 'Cartes surprises', 'Sans échange');
  await start(page);
  await turnOnPointing(page, 'Zoé');
  const hero = await ownCards(page).nth(2).locator('b').innerText();
  await ownCards(page).nth(2).click();
  for (const label of ['court', 'Petits mots', 'et puis', 'Faire', 'mange', 'Non', 'casse', 'Effacer'])
    await word(page, label).click();
  const line = [hero, 'court', 'et puis', 'mange'];
  await expect(laid(page)).toHaveText(line);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await inspect(page, 'pointing-tablet');

  await page.reload();
  await expect(laid(page)).toHaveText(line);
  await word(page, 'J’ai fini').click();
  await word(page, 'La fierté').click();
  await expect(banner(page)).toContainText('Léo, raconte');
  expect(heard.join().replaceAll('local: ', '')).toContain([...line, 'La fierté'].join());

  // While another child tells, she can still answer.
  await word(page, 'Oui').click();
  await expect.poll(() => heard.at(-1)).toMatch(/Oui$/);
  await inspect(page, 'pointing-listening-tablet');
  await tell(page, 'Léo');
  await expect(page.getByRole('article').first().getByRole('listitem')).toHaveText(line);
  await inspect(page, 'pointing-gallery-tablet');
  await button(page, 'Ouvrir le livre').click();
  await shownPage(page).waitFor();
  for (let turned = 0; turned < 2; turned++) await page.keyboard.press('ArrowRight');
  await expect(shownPage(page).getByRole('img')).toHaveCount(2);
  await expect(shownPage(page)).toContainText(`${hero} · court`);
  await inspect(page, 'pointing-book-tablet');
});

/** Lets the page's clock run until the light is on it, and presses the switch: for its row, then for itself. */
async function choose(page: Page, target: Locator, press = () => page.keyboard.press('Space')) {
  for (const light of ['row', 'one']) {
    for (let steps = 0; steps < 16 && (await target.getAttribute('data-scan')) !== light; steps++)
      await page.clock.runFor(1000);
    await page.clock.runFor(260);
    await expect(target).toHaveAttribute('data-scan', light);
    await press();
  }
}

test('a child tells with one switch on her own phone, and the whiteboard shows her line', async ({
  device,
}) => {
  const adult = await device('tv');
  await setUp(adult, ['Zoé'], 'Cartes surprises');
  const page = await join(adult, device, 'Zoé');
  await page.clock.install();
  await page.reload();
  await start(adult);
  await turnOnPointing(adult, 'Zoé', '2 s');
  await expect(page.locator('[data-scan]').first()).toBeVisible();
  await inspect(page, 'pointing-phone');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);

  await choose(page, word(page, 'Ressentir'));
  await choose(page, word(page, 'a faim'));
  await choose(page, ownCards(page).nth(1), () => page.touchscreen.tap(180, 130));
  await expect(laid(adult)).toHaveCount(2);
  await expect(laid(adult).first()).toHaveText('a faim');
  await inspect(adult, 'pointing-tv');
  await choose(page, word(page, 'J’ai fini'));
  await choose(page, word(page, 'La joie'));
  await page.clock.resume();
  await expect(adult.getByRole('article').getByRole('listitem')).toHaveCount(2);
});
