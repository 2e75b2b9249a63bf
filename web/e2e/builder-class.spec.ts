import { banner, button, overlap, setUp, sheet, start, tell } from './support/builder';
import { expect, inspect, test } from './support/test';

test('a class: several tables from one set-up, a tablet let in to each, and their progress', async ({
  device,
}) => {
  const teacher = await device('tablet');
  await setUp(teacher, [], 'Cartes surprises');
  for (const other of [button(teacher, /^Jouer\s!/), teacher.getByRole('region', { name: 'Quel jeu' })])
    expect(await overlap(button(teacher, 'Toute une classe'), other)).toBe(false);
  for (const variant of ['Sans échange', 'Deux solutions']) await teacher.getByLabel(variant).check();
  await button(teacher, 'Toute une classe').click();
  await sheet(teacher).getByRole('radio', { name: '5' }).check();
  await button(teacher, 'Ouvrir les tables').click();
  await expect(teacher.getByText('En attente d’une tablette')).toHaveCount(5);
  await expect(teacher.getByText(/ouvrez http.* et tapez son code/)).toBeVisible();

  const group = teacher.getByRole('region', { name: 'Groupe 2' });
  const tablet = await device('tablet');
  await tablet.goto(`./#/t/${await group.getByTestId('code').innerText()}`);
  await expect(tablet.getByText('Toc, toc')).toBeVisible();
  await inspect(tablet, 'builder-door-tablet');
  await button(group, /Faire entrer/).click();

  for (const animal of ['Chat', 'Chien']) {
    await button(tablet, 'Ajouter').click();
    await expect(group).toContainText(animal);
  }
  await start(tablet);
  await expect(tablet.getByRole('checkbox')).toHaveCount(6);
  await expect(button(tablet, 'Outils de l’adulte')).toHaveCount(0);
  await tell(tablet, 'Chat');
  await expect(group).toContainText('Chien raconte (2 sur 2)');
  await inspect(teacher, 'builder-class-tablet');

  await teacher.reload();
  await tell(tablet, 'Chien');
  await expect(group).toContainText('Toutes les histoires sont racontées');
  await group.getByRole('link', { name: 'Voir la table' }).click();
  await expect(banner(teacher)).toContainText('Bravo');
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
