import { addSeat, button, deal, expectHands, host, join, Player } from './support/tale';
import { expect, inspect, test } from './support/test';

test('a wrong code and a bad name are explained, and nothing typed is lost', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const page = await device('phone');
  const [name, typed] = ['Votre prénom', 'Code de la table'].map((name) =>
    page.getByRole('textbox', { name }),
  );
  await button(page, 'Ouvrir une table').click();
  await expect(page.getByText('Écrivez d’abord un prénom.')).toBeVisible();
  await name.fill('A'.repeat(25));
  for (const [wrong, words] of [
    ['', '6 lettres'],
    ['../1', '6 lettres'],
    ['AAAAAA', 'Aucune table n’a ce code'],
  ]) {
    await typed.fill(wrong);
    await button(page, 'Rejoindre').click();
    await expect(page.getByText(words)).toBeVisible();
  }
  await typed.fill(` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`);
  await button(page, 'Rejoindre').click();
  await expect(page.getByText('24 caractères au plus')).toBeVisible();
  await expect(name).toHaveValue('A'.repeat(25));
  await inspect(page, 'doorway-phone');
  await name.fill('ana');
  await button(page, 'S’asseoir').dblclick();
  await expect(ana.page.locator('ol bdi')).toHaveText(['Ana', 'ana (2)']);

  await page.goto('./#/t/AAAAAA');
  await expect(page.getByText('Aucune table n’a ce code')).toBeVisible();
});

test('the host drags the seats into order, and copies the link on plain HTTP', async ({ device, server }) => {
  const { host: ana, code } = await host(device, 'Ana', 'tv');
  const { page } = ana;
  const ben = await join(device, code, 'Ben');
  await addSeat(ben.page, 'Cléo');
  await page.getByLabel('Déplacer Cléo').hover();
  await page.mouse.down();
  const first = await page.locator('ol li').first().boundingBox();
  await page.mouse.move((first?.x ?? 0) + 20, (first?.y ?? 0) + 20, { steps: 8 });
  await expect(page.locator('ol bdi').nth(1)).toHaveText('Ana');
  await page.mouse.up();
  await expect(ben.page.locator('ol bdi')).toHaveText(['Cléo', 'Ana', 'Ben']);
  await button(page, 'Options pour Ben').click();
  await button(page, 'Monter').click();
  await expect(ben.page.locator('ol bdi')).toHaveText(['Cléo', 'Ben', 'Ana']);
  await page.keyboard.press('Escape');

  await button(page, 'Copier').click();
  await page.getByText('Écrire les cartes vierges').click();
  await page.getByRole('textbox', { name: 'Texte de la carte' }).press('ControlOrMeta+v');
  await expect(page.getByRole('textbox', { name: 'Texte de la carte' })).toHaveValue(
    `${server.url}#/t/${code}`,
  );
});

test('a seat survives Back and a flat battery, and a latecomer is dealt in', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await deal(ana);
  await expect(ben.cards).toHaveCount(10);
  const hand = await ben.hand();
  await ben.page.goBack();
  await ben.page.getByRole('link', { name: `Retourner à la table ${code}` }).click();
  await expect(ben.cards).toHaveCount(10);

  await ben.page.close();
  const borrowed = new Player(await device('phone'), 'Ben');
  await borrowed.page.goto(`./#/t/${code}`);
  await borrowed.page.getByText('J’avais déjà une place').click();
  await button(borrowed.page, 'Je suis Ben').click();
  await button(ana.page, 'Accepter').click();
  await expect(borrowed.cards).toHaveCount(10);
  expect(await borrowed.hand()).toEqual(hand);

  const cleo = await join(device, code, 'Cléo');
  await button(ana.page, 'Donner des cartes à Cléo').click();
  await expectHands(cleo.page, [10, 10, 10]);
});

test('a phone that wakes with a dead socket comes back, and its move is played once', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await deal(ana);
  let sockets = 0;
  let deaf = false;
  await ana.page.routeWebSocket(/socket$/, (socket) => {
    const first = ++sockets === 1;
    socket.connectToServer().onMessage((message) => (first && deaf) || socket.send(message));
  });
  await ana.page.reload();
  await ana.expectFloor();
  deaf = true;
  await ana.slide(0);
  await expectHands(ben.page, [9, 10]);
  await ana.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectHands(ana.page, [9, 10]);
  expect(sockets).toBe(2);
  await ana.play();
  await expectHands(ben.page, [8, 10]);
  await expect(ana.page.locator('.warning')).toHaveCount(0);
});
