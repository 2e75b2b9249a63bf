import type { Page } from '@playwright/test';
import { listenTo } from './support/narrator';
import { addSeat, button, deal, host, join, markYoung } from './support/tale';
import { expect, inspect, test } from './support/test';

const plain = (text: string | null) => text?.replaceAll('\u00a0', ' ');
const heldUp = async (page: Page) => plain(await page.getByRole('dialog').locator('.label').textContent());
const colour = (page: Page, tone: 'green' | 'alarm') => page.getByRole('dialog').locator(`button.${tone}`);

test('on a phone with no voice, a young teller plays a whole game by ear', async ({ device }) => {
  const { host: maman, code } = await host(device, 'Maman');
  let heard: string[] = [];
  const listening: typeof device = async (size) => {
    const page = await device(size);
    heard = await listenTo(page);
    return page;
  };
  const { page, cards } = await join(listening, code, 'Zoé');
  const hears = (...last: unknown[]) => expect.poll(() => heard.slice(-last.length)).toEqual(last);
  const mamanHeard = await listenTo(maman.page);
  await markYoung(maman.page, 'Zoé');
  await deal(maman, {}, true);
  await hears('Écoute bien. Si on parle d’une de tes cartes, touche-la !');

  await test.step('her ending is said after a warning, and again if she asks', async () => {
    await button(page, /^Ta fin/).click();
    await hears('Chut, ta fin est un secret ! Approche ton oreille.', await heldUp(page));
    await inspect(page, 'narrator-young-ending');
    heard.length = 0;
    await button(page.getByRole('dialog'), 'Écouter').click();
    await hears(await heldUp(page));
    await button(page, 'Fermer').click();
  });

  await test.step('she passes, and throws a card away', async () => {
    await maman.pass();
    await button(maman.page, 'Tout garder').click();
    await hears('À toi de raconter ! Quand tu parles d’une de tes cartes, touche-la.');
    await inspect(page, 'narrator-young-hand');
    await button(page, 'Passer').click();
    await hears('Tu ne sais plus quoi dire ? Touche le bouton vert pour passer ton tour.');
    await colour(page, 'green').click();
    await hears('Tu peux jeter une carte, ou tout garder.', 'Pour tout garder, touche le bouton vert.');
    await cards.first().click();
    await hears(await heldUp(page), 'Pour la jeter, touche le bouton rouge.');
    await colour(page, 'alarm').click();
    await expect(cards).toHaveCount(3);
  });

  await test.step('her phone does not explain twice over someone’s tale', async () => {
    await maman.pass();
    await button(maman.page, 'Tout garder').click();
    await hears('Pour la jeter, touche le bouton rouge.', 'À toi de raconter !');
  });

  await test.step('she plays her cards and her ending', async () => {
    for (let left = 3; left > 0; left--) {
      await cards.first().click();
      await hears(await heldUp(page), 'Touche le bouton vert pour poser ta carte.');
      await colour(page, 'green').click();
      await expect(cards).toHaveCount(left - 1);
    }
    await hears('Tu n’as plus de cartes ! Touche ta fin, et raconte-la.');
    await button(page, /^Ta fin/).click();
    const ending = await heldUp(page);
    await colour(page, 'green').click();
    await hears('Raconte la fin de l’histoire !', ending);
    await maman.answer(/^Bravo/);
    await hears('Bravo, tu as gagné !');
  });
  expect(mamanHeard).toEqual([]);
});

test('a shared tablet calls the young teller by name, and is quiet when muted @one-device', async ({
  device,
}) => {
  const { host: ana } = await host(device, 'Ana', 'tablet');
  const { page } = ana;
  const heard = await listenTo(page, [{ name: 'local', lang: 'fr-FR', localService: true }]);
  const leo = await addSeat(page, 'Léo');
  await markYoung(page, 'Léo');
  await deal(Object.assign(ana, { sharesPhone: true }), {}, true);
  await ana.pass();
  await button(page, 'Tout garder').click();
  const tell = 'À toi de raconter ! Quand tu parles d’une de tes cartes, touche-la.';
  await expect.poll(() => heard).toEqual(['local: Léo', tell]);

  await button(page, 'Couper le son').click();
  await leo.play();
  await inspect(page, 'narrator-young-tablet');
  await button(page, 'Écouter').click();
  await expect.poll(() => heard).toEqual(['local: Léo', tell, tell]);
});
