import { addSeat, button, deal, host, join, screen, setPace } from './support/tale';
import { expect, inspect, test } from './support/test';

const RELATIVES = [
  'Oncle Jean-Christophe',
  'Maximilien-Alexandre',
  'Marie-Madeleine Dupont',
  'Marie-Madeleine Durand',
  'Grand-père Barthélemy',
  'Tante Éléonore-Sophie',
  'Cousine Marie-Charlotte',
  'Cousin Pierre-Emmanuel',
  'Le petit Jean-Baptiste',
  'Marraine Anne-Gaëlle',
];
const WHOLE = { ratio: 1 };

test('twelve long names fit a television and a phone', async ({ device }) => {
  const { host: mamie, code } = await host(device, 'Grand-mère Marie-Thérèse', 'tablet');
  const anne = await join(device, code, 'Anne-Charlotte de Lavoie');
  for (const name of RELATIVES) await addSeat(mamie.page, name);
  await expect(mamie.page.getByText(/^hôte/)).toHaveCount(1);
  const tv = await screen(device, code);
  const tvOverflow = () => tv.getByRole('main').evaluate((main) => main.scrollHeight - innerHeight);
  await inspect(tv, 'crowd-gathering-tv');
  expect(await tvOverflow()).toBe(0);

  await button(mamie.page, `Options pour ${anne.name}`).click();
  await mamie.page.getByRole('checkbox', { name: /Débute/ }).check();
  await button(mamie.page, 'Fermer').click();
  await setPace(mamie.page);
  await mamie.page.getByLabel('Qui commence').selectOption({ label: anne.name });
  await button(mamie.page, 'Distribuer les cartes').click();
  await anne.expectFloor();
  await inspect(anne.page, 'crowd-phone');
  await expect(button(anne.page, 'Passer')).toBeInViewport(WHOLE);
  const players = await anne.page.getByRole('list', { name: 'Autour de la table' }).locator('li').all();
  const rows = await Promise.all(players.map(async (player) => (await player.boundingBox())?.y));
  expect(new Set(rows).size).toBe(3);
  await anne.play();
  await expect(anne.page.getByText('Continuez, mais gare')).toBeVisible();
  await inspect(tv, 'crowd-table-tv');
  expect(await tvOverflow()).toBe(0);

  await button(mamie.page, `Main de ${mamie.name}`).click();
  await mamie.challenge('Le fil est perdu');
  await tv.getByText('On attend encore 10 votes.').waitFor();
  await inspect(tv, 'crowd-vote-tv');
  expect(await tvOverflow()).toBe(0);
  const voter = mamie.page.getByRole('group', { name: 'Marie-Madeleine Durand' }).locator('b');
  expect(await voter.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test('a locked table says so before a name is typed', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  await join(device, code, 'Ben');
  await deal(ana);
  const late = await device('phone');
  await late.goto(`./#/t/${code}`);
  await expect(button(late, 'S’asseoir')).toBeVisible();
  await expect(late.getByText('Votre place a été retirée')).toBeHidden();
  await button(ana.page, 'Menu').click();
  await ana.page.getByText('Inviter', { exact: true }).click();
  await ana.page.getByRole('checkbox', { name: /Fermer la table/ }).check();
  await expect(late.getByText('Cette table est fermée')).toBeVisible();
  await expect(button(late, 'S’asseoir')).toBeHidden();
});

test('a player who is removed is told so', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await deal(ana);
  await button(ana.page, 'Menu').click();
  for (const name of ['Options pour Ben', 'Retirer de la table', 'Confirmer'])
    await button(ana.page, name).click();
  await expect(ben.page.getByText('Votre place a été retirée')).toBeVisible();
});

test('an ending can be applauded on a phone held sideways', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await ben.page.setViewportSize({ width: 640, height: 340 });
  await deal(ana);
  for (let left = 10; left > 0; left--) await ana.play();
  await expect(ana.page.getByText('Il ne reste qu’à conclure')).toBeVisible();
  await ana.playEnding();
  await expect(button(ben.page, /^Bravo/)).toBeInViewport(WHOLE);
  await inspect(ben.page, 'ending-sideways');
});

test('the cards drawn for who starts are not called played', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  await join(device, code, 'Ben');
  await button(ana.page, 'Distribuer les cartes').click();
  await expect(ana.page.getByRole('list', { name: /^Tirage au sort/ }).getByRole('listitem')).toHaveText([
    /tirée par Ana/,
    /tirée par Ben/,
  ]);
});
