import { Line } from './support/line';
import { addSeat, button, deal, expectHands, host, join } from './support/tale';
import { expect, inspect, test } from './support/test';

test('lost seats are taken back by name, together, or by a friend, and only the host hands them over', async ({
  device,
}) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await addSeat(ben.page, 'Cléo');
  const zoe = await join(device, code, 'Zoé');
  await deal(ana);
  await Promise.all([ben.page.close(), zoe.page.close()]);
  const phone = await device('phone');
  await expect(ana.page.getByText('hors ligne', { exact: true })).toHaveCount(3);

  await test.step('the name of a player who is offline offers that seat, and a refusal is said', async () => {
    await phone.getByRole('textbox', { name: 'Votre prénom' }).fill('zoe');
    await phone.getByRole('textbox', { name: 'Code de la table' }).fill(code);
    await button(phone, 'Rejoindre').click();
    await expect(button(phone, 'C’est une autre personne')).toBeVisible();
    await inspect(phone, 'lost-namesake');
    await button(phone, 'Je suis Zoé').first().click();
    await button(ana.page, 'Refuser').click();
    await expect(phone.getByText('La demande pour la place de Zoé n’a pas été acceptée.')).toBeVisible();
  });

  await test.step('a new phone takes both seats of a shared one', async () => {
    await phone.getByText('J’avais déjà une place').click();
    await button(phone, 'Nous sommes Ben et Cléo').click();
    await expect(ana.page.getByRole('dialog')).toContainText('demande les places de Ben et Cléo');
    await button(ana.page, 'Accepter').click();
    await expect(button(phone, /^Main de (Ben|Cléo)$/)).toHaveCount(2);
  });

  await test.step('the end has a menu, and a rematch leaves out whoever has gone', async () => {
    for (const name of ['Menu', 'Arrêter la partie', 'Confirmer']) await button(ana.page, name).click();
    await expect(ana.page.getByText(/sans cartes pour l’instant\s: Zoé/)).toBeVisible();
    await inspect(ana.page, 'lost-finale');
    await button(ana.page, 'Menu').click();
    await expect(button(ana.page, 'Options pour Zoé')).toBeVisible();
    await expect(button(ana.page, 'Arrêter la partie')).toBeHidden();
    await button(ana.page, 'Fermer').click();
    await button(ana.page, /^Un autre conte/).click();
    await expectHands(ana.page, [8, 8, 8]);
    await expect(button(ana.page, 'Donner des cartes à Zoé')).toBeHidden();
  });

  await test.step('a seat joins a friend’s phone', async () => {
    for (const name of ['Menu', 'Options pour Zoé', 'Reprendre sa place sur cet appareil'])
      await button(phone, name).click();
    await expect(phone.getByText('L’hôte doit accepter')).toBeVisible();
    await inspect(phone, 'lost-claiming');
    await expect(ana.page.getByRole('dialog')).toContainText('Ben et Cléo demande la place de Zoé');
    await button(ana.page, 'Accepter').click();
    await button(ana.page, 'Donner des cartes à Zoé').click();
    await button(phone, 'Fermer').click();
    await expect(button(phone, 'Main de Zoé')).toBeVisible();
  });

  await test.step('a new host is told', async () => {
    for (const name of ['Menu', 'Options pour Ben', 'Lui confier le rôle d’hôte'])
      await button(ana.page, name).click();
    await expect(phone.getByText('Vous êtes maintenant l’hôte de la table.')).toBeVisible();
    await inspect(phone, 'lost-new-host');
  });
});

test('an interrupt that was made offline is refused once the tale has gone on', async ({
  device,
  server,
}) => {
  const { host: ana, code } = await host(device, 'Ana');
  const line = await Line.to(server);
  const ben = await join((size) => device(size, { baseURL: line.url }), code, 'Ben');
  await deal(ana);
  await expect(ben.cards).toHaveCount(10);
  line.cut();
  await ben.page.getByText('Connexion perdue').waitFor();
  await ben.slide(0);
  await ben.page.clock.setSystemTime(Date.now() + 60_000);
  line.mend();
  await expect(ben.page.getByText('Trop tard, le conte a continué')).toBeVisible();
  await ana.expectFloor();
  await expectHands(ana.page, [10, 10]);
});
