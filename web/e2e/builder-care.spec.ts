import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { exportBook } from './support/book';
import {
  banner,
  button,
  enterRoll,
  join,
  lit,
  overlap,
  setUp,
  sheet,
  start,
  tell,
  useRealDie,
} from './support/builder';
import { words } from './support/shelf';
import { expect, inspect, test } from './support/test';

const story = (page: Page) => page.getByRole('textbox', { name: 'L’histoire de Zoé' });

test('a typed story outlives a dead server, a reload, and another device typing in it', async ({
  device,
  server,
}) => {
  const adult = await device('tablet');
  await setUp(adult, ['Zoé'], 'Cartes surprises');
  const zoe = await join(adult, device, 'Zoé');
  await start(adult);
  await button(adult, 'Écrire').click();
  await story(adult).fill('Un <b>ogre</b> 🐉');
  await expect(adult.getByText('Enregistré')).toBeVisible();
  await expect(button(adult, /^Fin/), 'shown before it is allowed').toBeDisabled();
  await inspect(adult, 'builder-writing-tablet');

  await server.stop();
  await story(adult).fill('Un <b>ogre</b> 🐉 dormait.');
  const table = adult.url();
  await adult.goto('about:blank');
  await server.start();
  await button(zoe, 'Écrire').click();
  await story(zoe).fill('Un <b>ogre</b> 🐉 chantait.');
  await expect(zoe.getByText('Enregistré')).toBeVisible();
  expect(await overlap(button(zoe, 'Écrire'), story(zoe)), 'no button hides the text').toBe(false);
  await inspect(zoe, 'builder-writing-phone');

  await adult.goto(table);
  await expect(story(adult)).toHaveValue('Un <b>ogre</b> 🐉 dormait.');
  await button(adult, 'Garder les deux').click();
  const both = 'Un <b>ogre</b> 🐉 chantait.\nUn <b>ogre</b> 🐉 dormait.';
  await expect(story(zoe)).toHaveValue(both);

  const long = `${both} ${'Et puis ça continue. '.repeat(900)}`;
  await story(adult).fill(long);
  await tell(adult, 'Zoé');
  await expect(zoe.getByRole('article')).toContainText(long);
  await button(adult, 'Ouvrir le livre').click();
  expect(words(readFileSync(await exportBook(adult, 'Texte seul'), 'utf8'))).toContain(words(long));
  await adult.keyboard.press('Escape');

  await button(adult, 'Rejouer').click();
  await button(adult, 'Revoir les histoires').click();
  await expect(adult.getByRole('article')).toContainText(both);
  await button(adult, 'Rejouer').click();
  await start(adult);
  await expect(story(adult)).toHaveValue('');
});

test('too many cards set aside: the lobby gives the numbers and what to do @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await setUp(page, ['Zoé']);
  await button(page, 'Mettre des cartes de côté').click();
  const cards = sheet(page).getByRole('listitem').getByRole('button');
  await cards.first().click();
  await cards.evaluateAll((all) => all.slice(1, 20).forEach((card) => (card as HTMLElement).click()));
  await expect(sheet(page)).toContainText(/Temps\s: il en reste 4, il en faut 5\. Remettez des cartes/);
  await inspect(page, 'builder-aside-tablet');
  await button(sheet(page), 'Fermer').click();
  await expect(button(page, /^Jouer\s!/)).toBeDisabled();
  await page.getByLabel('Cartes surprises').check();
  await start(page);
  await expect(banner(page)).toContainText('Zoé, raconte');
});

test('a turn can be played from the keyboard, and the tools need a long press @one-device', async ({
  device,
}) => {
  const page = await device('tv');
  await setUp(page, ['Zoé']);
  await inspect(page, 'builder-lobby-tv');
  await start(page);
  await expect(banner(page)).toBeFocused();
  const tabTo = async (name: RegExp) => {
    const target = button(page, name).and(page.locator(':focus'));
    for (let tabs = 0; tabs < 4 && !(await target.count()); tabs++) await page.keyboard.press('Tab');
    await expect(target).toBeEnabled();
    await page.keyboard.press('Enter');
  };
  await tabTo(/^Lancer le dé/);
  await expect(banner(page)).toContainText('choisis');
  await tabTo(/tu peux la choisir/);
  await expect(sheet(page).locator('.fresh')).toHaveCount(0);
  await tabTo(/^Je la prends/);
  await expect(sheet(page)).toBeHidden();
  await expect(page.getByRole('log')).toContainText(/Zoé prend «.*»\. Zoé, lance le dé/);

  await button(page, 'Outils de l’adulte').click();
  await expect(page.getByText('appui long')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.mouse.down();
  await button(sheet(page), 'Règles').waitFor();
  await page.mouse.up();
  await button(sheet(page), 'Règles').click();
  await expect(sheet(page)).toContainText('Jeu 2');
  await inspect(page, 'builder-rules-tv');
});

test('eight boards of six slots are all in sight on a tablet, and targets are 56 px on a phone too @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await setUp(
    page,
    ['Léa', 'Tom', 'Inès', 'Noé', 'Marie-Charlotte', 'Yanis', 'Jade', 'Les Tigres'],
    'Deux solutions',
  );
  await inspect(page, 'builder-lobby-eight-tablet');
  await start(page);
  await useRealDie(page);
  await enterRoll(page, 6);
  await expect(lit(page)).toHaveCount(20);
  const targets = page.locator('button, .slots > *');
  const smallest = () =>
    targets.evaluateAll((all) =>
      Math.min(
        ...all.map((one) => one.getBoundingClientRect()).flatMap(({ width, height }) => [width, height]),
      ),
    );
  expect(await smallest()).toBeGreaterThanOrEqual(56);
  await expect(page.locator('.slots > *').last()).toBeInViewport({ ratio: 1 });
  await expect(lit(page).last()).toBeInViewport({ ratio: 1 });
  await inspect(page, 'builder-eight-tablet');

  for (const [name, width, height] of [
    ['tv', 1920, 1080],
    ['upright', 768, 1024],
    ['phone', 360, 640],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() =>
        page.evaluate(() =>
          Math.max(
            ...[...document.querySelectorAll('.slots')].map((one) => one.getBoundingClientRect().right),
          ),
        ),
      )
      .toBeLessThanOrEqual(width);
    if (name !== 'phone') await expect(page.locator('.slots > *').last()).toBeInViewport({ ratio: 1 });
    await inspect(page, `builder-eight-${name}`);
    expect(await smallest()).toBeGreaterThanOrEqual(56);
  }
});

test('every card’s words fit its label, uncut, in both languages @one-device', async ({ device }) => {
  const page = await device('tablet');
  await setUp(page, []);
  for (const opener of ['Mettre des cartes de côté', 'Set cards aside']) {
    await button(page, opener).click();
    await page.evaluate(() => document.fonts.ready);
    const tabs = await sheet(page).locator('.pill[aria-pressed]').all();
    expect(tabs).toHaveLength(6);
    for (const tab of tabs) {
      await tab.click();
      const misfits = await sheet(page)
        .locator('.label')
        .evaluateAll((labels) =>
          labels.flatMap((label) => {
            const [text, range] = [label.textContent ?? '', new Range()];
            const lines = (start: number, end: number) => {
              range.setStart(label.firstChild as Node, start);
              range.setEnd(label.firstChild as Node, end);
              return range.getClientRects().length;
            };
            const cut = [...text.matchAll(/[^ -]+/g)].some(
              (word) => lines(word.index, word.index + word[0].length) > 1,
            );
            const height = lines(0, text.length) * parseFloat(getComputedStyle(label).lineHeight);
            return cut || height > label.clientHeight + 1 ? [text] : [];
          }),
        );
      expect(misfits).toEqual([]);
    }
    await page.keyboard.press('Escape');
    await button(page, /English|Français/).click();
  }
});
