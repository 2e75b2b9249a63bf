import type { Page } from '@playwright/test';
import { addSeat, button, deal, expectHands, host, join, markYoung, type Player } from './support/tale';
import { expect, inspect, test } from './support/test';
import { expectText, typedTable, type Writer } from './support/typed';

const MENTION = /on vient d’en parler/;

async function putRight({ page }: Player, choice: string) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), choice).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

const tableSays = (page: Page, answer: string) =>
  button(page.getByRole('group', { name: 'La table dit' }), answer);

test('a family game: a young teller, a show of hands and an undo, up to the curtain', async ({ device }) => {
  const { host: maman, code } = await host(device, 'Maman');
  const [zoe, papi, tom] = [
    await join(device, code, 'Zoé'),
    await join(device, code, 'Papi'),
    await join(device, code, 'Tom'),
  ];
  await expect(maman.page.getByRole('spinbutton', { includeHidden: true })).toHaveCount(0);
  await markYoung(maman.page, 'Zoé', 'Papi', () => inspect(maman.page, 'family-young-options'));
  await deal(maman, {}, true);
  await expectHands(zoe.page, [7, 3, 7, 7]);

  await test.step('her partner alone sees her hand', async () => {
    await expect(button(maman.page, 'Voir la main de Zoé')).toHaveCount(0);
    await button(papi.page, 'Voir la main de Zoé').click();
    const seen = papi.page.getByRole('dialog').getByRole('listitem');
    await expect(seen).toContainText(await zoe.cards.allTextContents());
    await inspect(papi.page, 'family-partner');
    await button(papi.page, 'Fermer').click();
  });

  await test.step('a show of hands is recorded wrongly, taken back, and recorded again', async () => {
    await maman.play();
    await tom.use(0, MENTION);
    await expect(button(zoe.page, 'Non, je conteste')).toHaveCount(0);
    await maman.answer('Non, je conteste');
    await expect(papi.page.getByText(/^À main levée\s: Papi\./)).toBeVisible();
    await expect(button(papi.page, 'Oui')).toHaveCount(0);
    for (const { page } of [maman, zoe, tom]) await expect(page.getByRole('timer')).toHaveCount(0);
    await expect(maman.page.getByTestId('flash')).toBeHidden();
    await inspect(maman.page, 'family-show-of-hands');
    await tableSays(maman.page, 'Non').click();
    await expectHands(zoe.page, [6, 3, 7, 8]);
    await putRight(maman, 'Annuler le vote à main levée');
    await tableSays(maman.page, 'Oui').click();
    await expectHands(zoe.page, [7, 3, 7, 6]);
  });

  await test.step('a card is taken back in everyone’s sight, for good', async () => {
    await tom.play();
    await putRight(maman, 'Annuler la carte de Tom');
    await expect(papi.page.getByRole('alert')).toContainText('L’hôte annule la carte de Tom.');
    await tom.page.reload();
    await expectHands(tom.page, [7, 3, 7, 6]);
  });

  await test.step('the table waits while Zoé finds her card', async () => {
    await button(maman.page, 'Menu').click();
    await inspect(maman.page, 'family-menu');
    await button(maman.page, 'Attendre Zoé').click();
    await expect(zoe.page.getByText('Touche ta carte')).toBeVisible();
    await expect(button(tom.page, 'Passer')).toBeDisabled();
    await inspect(zoe.page, 'family-young-hand');
    await zoe.use(0, /^Interrompre/);
    await papi.answer('Non, je conteste');
    await tableSays(maman.page, 'Oui').click();
    await zoe.expectFloor();
  });

  await test.step('she wins, and the others’ endings are turned up', async () => {
    const secret = await tom.page
      .getByRole('button', { name: /^Votre dénouement/ })
      .locator('span')
      .innerText();
    await zoe.play();
    await zoe.cards.first().click();
    await inspect(zoe.page, 'family-young-card');
    await button(zoe.page, 'Jouer cette carte').click();
    await expect(zoe.page.getByText('Touche ta fin')).toBeVisible();
    await inspect(zoe.page, 'family-young-ending');
    await button(zoe.page, /^Ta fin/).click();
    await button(zoe.page, 'Jouer mon dénouement').click();
    await expect(papi.page.getByText(secret)).toHaveCount(0);
    for (const player of [maman, papi, tom]) await player.answer(/^Bravo/);
    const curtain = papi.page.getByRole('region', { name: 'Et les autres dénouements' });
    await expect(curtain.getByRole('listitem').filter({ hasText: 'Tom' })).toContainText(secret);
    await expect(button(zoe.page, 'Raconter ma fin')).toHaveCount(0);
    await button(tom.page, 'Raconter ma fin').click();
    await expect(curtain).toContainText('Tom raconte comment son conte aurait fini.');
    await curtain.scrollIntoViewIfNeeded();
    await inspect(papi.page, 'family-curtain');
  });
});

test('a game all together, on one tablet, has open hands and no winner @one-device', async ({ device }) => {
  const { host: ana } = await host(device, 'Ana', 'tablet');
  const { page, cards } = ana;
  await addSeat(page, 'Léo');
  await markYoung(page, 'Léo');
  await page.getByText('Variantes et durées').click();
  await page.getByRole('checkbox', { name: 'Jouer ensemble' }).check();
  await deal(Object.assign(ana, { sharesPhone: true }), {}, true);
  // No hand is covered, so there is none to open.
  Object.assign(ana, { sharesPhone: false });
  await expect(page.getByRole('list', { name: 'Main de Léo' }).getByRole('listitem')).toHaveCount(3);

  await ana.play();
  await inspect(page, 'together-tablet');
  await button(page, 'Donner la parole').click();
  await inspect(page, 'together-hand-on');
  await button(page, 'Donner la parole à Léo').click();
  await expect(cards).toHaveCount(3);
  await ana.play();

  await button(page, 'Main d’Ana').click();
  await ana.use(0, MENTION);
  await ana.answer('Je me rétracte');
  await expectHands(page, [9, 2]);
  await expect(cards).toHaveCount(2);
  await ana.play();
  await ana.play();
  await button(page, 'Donner la parole').click();
  await button(page, 'Donner la parole à Ana').click();
  await expect(cards).toHaveCount(9);
  for (let left = 9; left > 0; left--) await ana.play();

  await button(page, 'Main de Léo').click();
  await button(page, /^Ta fin/).click();
  await button(page, 'Raconter le dénouement').click();
  await ana.answer(/^Bravo/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Vous l’avez conté ensemble/);
  await inspect(page, 'together-end');
});

test('a game of two: neither one tap nor the referee decides, and an interrupt is put right', async ({
  device,
}) => {
  const { writers, start } = await typedTable(device, 'phone', ['Tom']);
  const [lea, tom] = writers as [Writer, Writer];
  await start();
  await lea.field.fill('Il arriva cela');
  await expectText(writers, 'Il arriva cela');

  await tom.interrupt();
  await lea.player.answer('Non, je conteste');
  await expect(tom.page.getByText(/^Léa conteste\. Mettez-vous d’accord/)).toBeVisible();
  await expect(tom.page.getByText(/^Pour l’arbitre|^L’arbitre hésite/)).toBeVisible();
  await expectHands(lea.page, [10, 9]);
  await expect(tom.page.getByTestId('flash')).toBeHidden();
  await inspect(tom.page, 'two-one-against-one');
  await tom.player.answer('Je m’incline');
  await lea.player.expectFloor();
  await expectHands(lea.page, [10, 11]);

  await tom.interrupt();
  await tom.field.fill(' et puis zut');
  await expectText(writers, 'Il arriva cela et puis zut');
  await putRight(lea.player, 'Annuler l’interruption de Tom');
  await lea.player.expectFloor();
  await expectHands(tom.page, [10, 11]);
  await expectText(writers, 'Il arriva cela');

  await button(lea.page, 'Menu').click();
  await button(lea.page, 'Arrêter la partie').click();
  await button(lea.page, 'Confirmer').click();
  const sentence = tom.page.getByRole('textbox', { name: 'Mon conte aurait fini' });
  await sentence.fill('Par une grande sieste.');
  await tom.page.reload();
  await sentence.press('Enter');
  await expect(lea.page.getByText('Par une grande sieste.')).toBeVisible();
  await inspect(lea.page, 'two-curtain');
});

test('on one phone passed round, the floor is held and given up at no cost @one-device', async ({
  device,
}) => {
  const { host: ana } = await host(device, 'Ana');
  const [ben] = [await addSeat(ana.page, 'Ben'), await addSeat(ana.page, 'Cléo')];
  await deal(Object.assign(ana, { sharesPhone: true }), {}, true);
  await ana.play();
  await putRight(ana, 'Attendre Ben');
  await expect(ana.cards).toHaveCount(0);
  await ben.look();
  await inspect(ana.page, 'held-one-phone');
  await button(ana.page, 'Je renonce').click();
  await expect(ana.cards).toHaveCount(0);
  await expectHands(ana.page, [7, 8, 8]);

  await ben.challenge('Le fil est perdu');
  await inspect(ana.page, 'show-of-hands-one-phone');
  await tableSays(ana.page, 'Oui').click();
  await ben.expectFloor();
  await expectHands(ana.page, [8, 8, 8]);
});
