import type { Locator, Page } from '@playwright/test';
import { banner, button, overlap, setUp, sheet, start, tell, tool } from './support/builder';
import { link, protect, unlock } from './support/follow';
import { expect, inspect, test } from './support/test';

const PUPILS =
  'Adam, Basile, Capucine, Diane, Eden, Farah, Gabin, Hugo, Inès, Jade, Kenza, Léa, Maël, Noé, Olivia, Paul, Quentin, Rose, Sacha, Tom, Ugo, Victor, Wassim, Xavier, Yanis, Zoé';

const group = (within: Page | Locator, number: number) =>
  within.getByRole('region', { name: `Groupe ${number}`, exact: true });
const tablets = (page: Page, count: number) =>
  page.getByRole('group', { name: /^Combien de/ }).getByRole('radio', { name: String(count), exact: true });
const seating = (page: Page) => page.locator('[data-pupil]').allTextContents();

async function drag(page: Page, name: string, to: Locator) {
  await page.getByRole('listitem').filter({ hasText: name }).locator('.grip').hover();
  await page.mouse.down();
  const { x, y, width } = await to
    .getByRole('list')
    .evaluate((list) => list.getBoundingClientRect().toJSON() as DOMRect);
  await page.mouse.move(x + width / 2, y + 20, { steps: 8 });
  await expect(to.locator('[data-is-dnd-shadow-item-internal]')).toHaveCount(1);
  await page.mouse.up();
  await expect(button(to, name)).toBeVisible();
}

test('a class: its groups are made and kept, each tablet has its number, and its tables are found again', async ({
  device,
}) => {
  const teacher = await device('tablet');
  await setUp(teacher, []);
  for (const other of [button(teacher, /^Jouer\s!/), teacher.getByRole('region', { name: 'Quel jeu' })])
    expect(await overlap(button(teacher, 'Toute une classe'), other)).toBe(false);
  await button(teacher, 'Toute une classe').click();
  await button(teacher, 'Nouvelle classe').click();
  await teacher.getByLabel('Prénoms des enfants').fill(PUPILS);
  await teacher.keyboard.press('Enter');
  await expect(group(teacher, 4)).toContainText('6 enfants');
  await expect(teacher.getByText('La première histoire commence aussitôt')).toBeVisible();
  await tablets(teacher, 5).check();
  await drag(teacher, 'Adam', group(teacher, 2));
  await button(teacher, 'Capucine').press('Enter');
  await button(sheet(teacher), 'Groupe 2').press('Enter');
  await expect(button(group(teacher, 2), 'Capucine')).toBeFocused();
  await button(teacher, 'Basile').click();
  await button(teacher, /^N’est pas là/).click();
  await teacher.getByLabel('Deux solutions').check();
  await inspect(teacher, 'class-groups-tablet');
  const made = await seating(teacher);
  await button(teacher, 'Ouvrir les tables').click();
  await expect(teacher.getByText('En attente d’une tablette')).toHaveCount(5);
  await expect(teacher.getByText(/ouvrez http.* et tapez son code/)).toBeVisible();
  await expect(teacher.getByText('Basile')).toHaveCount(0);

  const second = group(teacher, 2);
  const code = await second.getByTestId('code').innerText();
  const tablet = await device('tablet');
  await tablet.goto(`./#/t/${code}`);
  await expect(tablet.getByRole('main').getByText('2', { exact: true })).toBeVisible();
  await inspect(tablet, 'builder-door-tablet');
  await button(second, 'Faire entrer l’appareil 2').click();
  await start(tablet);
  await expect(tablet.getByRole('checkbox')).toHaveCount(6);
  await expect(button(tablet, 'Outils de l’adulte')).toHaveCount(0);
  await tell(tablet, 'Adam');
  await expect(second).toContainText('(2 sur 6)');
  await inspect(teacher, 'builder-class-tablet');

  await link(teacher, 'Accueil').click();
  await teacher.evaluate((code) => localStorage.removeItem(`veillee.token.${code}`), code);
  await teacher.reload();
  await link(teacher, 'Ma classe').click();
  await button(teacher, 'Les mener d’ici').click();
  await button(teacher, 'Oui, continuer').click();
  await expect(second).toContainText('(2 sur 6)');
  await link(teacher, 'Groupes et réglages').click();
  await expect(teacher.getByLabel('Deux solutions')).toBeChecked();
  expect(await seating(teacher)).toEqual(made);
  await button(teacher, 'Mélanger').click();
  await button(teacher, 'Oui, continuer').click();
  await expect.poll(() => seating(teacher)).not.toEqual(made);
  await button(teacher, 'Ouvrir les tables').click();
  await button(teacher, 'Revenir aux tables ouvertes').click();
  await link(second, 'Voir la table').click();
  await expect(banner(teacher)).toContainText('raconte');
});

test('the class that an earlier release kept in the browser moves to the shelf', async ({ device }) => {
  const teacher = await device('phone');
  await setUp(teacher, ['Zoé']);
  await teacher.evaluate(() => {
    const rules = { mode: 'draft', variants: ['in_order'], rounds: 2 };
    const settings = { rules, first: null, set_aside: [], prompts: 'none', real_die: false };
    const kept = { codes: [location.hash.slice(-6)], setup: { settings, packs: [], children: [] } };
    localStorage.setItem('veillee.builder.class', JSON.stringify(kept));
  });
  await teacher.goto('./#/shelf');
  await link(teacher, /^Ma classe/).click();
  await expect(group(teacher, 1)).toContainText('Zoé');
  await link(teacher, 'Groupes et réglages').click();
  await expect(teacher.getByLabel('Dans l’ordre')).toBeChecked();
  await teacher.getByLabel('Prénoms des enfants').fill(PUPILS);
  await button(teacher, 'Ajouter').click();
  await expect(teacher.getByText('4 groupes se partageront 1 tablette')).toBeVisible();
  await inspect(teacher, 'class-groups-phone');
});

test.describe(() => {
  test.use({ https: true });

  test('a followed class keeps its groups, and a child who was absent joins late @one-device', async ({
    device,
  }) => {
    const page = await device('tablet');
    await page.goto('./#/follow');
    await protect(page);
    await button(page, 'Ajouter des enfants').click();
    await sheet(page).getByRole('textbox').first().fill(PUPILS);
    await button(sheet(page), /^Ajouter 26/).click();
    await button(page, 'Zoé').click();
    await start(page);
    await expect(tablets(page, 4)).toBeChecked();
    await tablets(page, 5).check();
    await drag(page, 'Adam', group(page, 5));
    await inspect(page, 'class-followed-tablet');
    const made = await seating(page);
    await button(page, 'Ouvrir les tables').click();
    await expect(group(page, 5)).toContainText('Adam');
    await expect(page.getByText('Zoé')).toHaveCount(0);

    await link(group(page, 5), 'Voir la table').click();
    await start(page);
    await tool(page, 'Ajouter un enfant en retard');
    await unlock(page);
    await button(sheet(page), 'Zoé').waitFor();
    await inspect(page, 'class-latecomer-tablet');
    await button(sheet(page), 'Zoé').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await tool(page, 'Zoé');
    await tell(page, 'Zoé');

    await page.goto('./#/follow');
    await unlock(page);
    await expect(link(page, /^Zoé 1 histoire/)).toBeVisible();
    await start(page);
    expect((await seating(page)).map((name) => name.trim().split(/\s/)[0])).toEqual(
      made.map((name) => name.trim().split(/\s/)[0]),
    );
    await button(page, 'Ouvrir les tables').click();
    await button(page, 'Ouvrir de nouvelles tables').click();
    await expect(page.getByRole('main')).toContainText('Zoé');
    await expect(link(page, 'Voir la table')).toHaveCount(5);
  });
});

test('a device learns no name until it is let in, and none once it is sent away', async ({ device }) => {
  const adult = await device('tablet');
  await setUp(adult, ['Capucine'], 'Cartes surprises');
  await start(adult);
  const visitor = await device('phone');
  const frames: string[] = [];
  visitor.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await visitor.goto(adult.url());
  await expect(adult.getByText('L’appareil 1 demande à entrer')).toBeVisible();
  await expect(visitor.getByText('Toc, toc')).toBeVisible();
  expect(frames.join()).toContain('waiting');
  expect(frames.join()).not.toContain('Capucine');

  await button(adult, 'Outils de l’adulte').press('Enter');
  await button(adult, 'Pour regarder').click();
  await expect(banner(visitor)).toHaveText('On écoute Capucine.');
  await inspect(adult, 'builder-devices-tablet');
  frames.length = 0;
  await button(adult, 'Retirer cet appareil').click();
  await expect(button(visitor, 'Frapper à la porte')).toBeVisible();
  expect(frames.join()).not.toContain('Capucine');
});
