import { button, deal, expectHands, host, join, screen } from './support/tale';
import { expect, inspect, test } from './support/test';

const LOCKED = 'Cette table est fermée';

test('the host sees, admits and removes screens, and a locked table shows nothing to the others', async ({
  device,
}) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  const tv = await screen(device, code);
  await expect(tv.getByText('Ben', { exact: true })).toBeVisible();
  await ana.page.getByText('Écran 2 demande').scrollIntoViewIfNeeded();
  await inspect(ana.page, 'door-lobby');
  await expect(ben.page.getByText('Écran 2')).toBeHidden();
  await deal(ana);
  await ana.play();
  await expectHands(tv, [9, 10]);
  await expect(ana.cards.last()).toBeInViewport({ ratio: 1 });
  await inspect(ana.page, 'door-knock');

  const other = await screen(device, code);
  await button(ana.page, 'Accepter').dblclick();
  await expect(ana.page.getByText('Écran 3 demande')).toBeVisible();
  await button(ana.page, 'Menu').click();
  const menu = ana.page.getByRole('dialog');
  const passer = await device('phone');
  await passer.goto(`./#/t/${code}`);
  await expect(menu.getByText('Un autre appareil voit la table.')).toBeVisible();
  await inspect(ana.page, 'door-menu');
  await menu.getByText('Inviter').click();
  await menu.getByLabel('Fermer la table').check();
  await tv.reload();
  await expectHands(tv, [9, 10]);
  await expect(passer.getByText(LOCKED)).toBeVisible();
  await expect(other.getByText('l’hôte doit l’accepter')).toBeVisible();
  for (const page of [passer, other]) await expect(page.getByText('Ben')).toHaveCount(0);
  await inspect(passer, 'door-locked-phone');
  await button(menu, 'Refuser').click();

  const own = await ana.page.context().newPage();
  await own.goto(`./#/t/${code}/screen`);
  await expectHands(own, [9, 10]);
  await expect(own.getByRole('list', { name: 'Votre main' })).toHaveCount(0);
  await own.close();

  await passer.goto(`./#/t/${code}/screen`);
  await expect(passer.getByText(LOCKED)).toBeVisible();
  await menu.getByLabel('Fermer la table').uncheck();
  await expectHands(passer, [9, 10]);
  await button(menu, 'Accepter').click();

  await button(menu, 'Retirer l’écran 2').click();
  await tv.reload();
  for (const page of [tv, other]) await expect(page.getByText('L’hôte a retiré cet écran')).toBeVisible();
  await inspect(tv, 'door-removed-tv');
  await button(tv, 'Redemander').click();
  await ana.page.reload();
  await button(ana.page, 'Accepter').click();
  await expectHands(tv, [9, 10]);
});

test('the screen that opened the table stays on, a removed player sees nothing, and a stand-in has few tools', async ({
  device,
}) => {
  const tv = await device('tablet');
  await button(tv, 'Faire de cet écran la table').click();
  const code = await tv.getByTestId('code').innerText();
  const ana = await join(device, code, 'Ana');
  const ben = await join(device, code, 'Ben');
  const cleo = await join(device, code, 'Cléo');
  await expect(button(ana.page, 'Retirer l’écran 0')).toBeVisible();
  await button(ana.page, 'Options pour Cléo').click();
  await button(ana.page, 'Retirer de la table').click();
  await button(ana.page, 'Confirmer').click();
  await expect(cleo.page.getByText('Votre place a été retirée')).toBeVisible();
  await expect(cleo.page.getByText('Ben')).toHaveCount(0);
  await inspect(cleo.page, 'door-removed-phone');
  await deal(ana);
  await expectHands(tv, [10, 10]);

  await ana.page.goto('./');
  await button(ben.page, 'Menu').click();
  const menu = ben.page.getByRole('dialog');
  await expect(button(menu, /^Arrêter/)).toBeVisible({ timeout: 20_000 });
  await menu.getByText('Inviter').click();
  await inspect(ben.page, 'door-stand-in');
  for (const tool of ['Fermer la table', 'Écouter le conte', 'Retirer l’écran 0']) {
    await expect(menu.getByLabel(tool)).toHaveCount(0);
  }
  await button(menu, 'Options pour Ana').click();
  const options = ben.page.getByRole('dialog', { name: 'Ana' });
  await expect(options.getByRole('button')).toHaveText(['', /Reprendre sa place/]);
  await button(options, 'Fermer').click();
  await ana.page.goto(`./#/t/${code}`);
  await expect(ana.cards).toHaveCount(10);
  await expect(button(menu, /^Arrêter/)).toBeHidden();
});
