import { doubleTap } from './support/finger';
import { addSeat, button, deal, expectHands, host } from './support/tale';
import { expect, test } from './support/test';

test('the second tap of a double tap presses nothing that the first revealed @one-device', async ({
  device,
}) => {
  const { host: ana } = await host(device, 'Ana');
  const { page } = ana;
  const dialog = page.getByRole('dialog');
  await page.setViewportSize({ width: 375, height: 553 });
  const ben = await addSeat(page, 'Ben');
  await addSeat(page, 'Cléo');

  await test.step('a seat is moved twice, since that button repeats, and is not given up', async () => {
    await button(page, 'Options pour Cléo').click();
    await doubleTap(button(dialog, 'Monter'), dialog.getByText('2 / 3'));
    await expect(dialog).toContainText('1 / 3');
    await button(dialog, 'Monter').click();
    await expect(dialog).toContainText('3 / 3');
    await doubleTap(button(dialog, 'Quitter la table'), button(dialog, 'Confirmer'), 0.8);
    await button(dialog, 'Annuler').click();
    await button(dialog, 'Quitter la table').dblclick({ position: { x: 280, y: 20 } });
    await button(dialog, 'Annuler').click();
    await button(dialog, 'Fermer').click();
  });

  await page.getByText(/^Variantes/).click();
  await page.getByLabel('Changer de dénouement en passant').check();
  await page.getByText(/^Variantes/).click();
  await deal(Object.assign(ana, { sharesPhone: true }));

  await test.step('no reason is picked for a challenge, and no other hand is uncovered', async () => {
    await ben.look();
    await doubleTap(button(page, 'Contester le récit'), dialog);
    await button(dialog, 'Fermer').click();
    await doubleTap(button(page, /· Cacher$/), button(page, 'Main de Ben'));
    await expect(button(page, 'Main de Ben')).toBeVisible();
  });

  await test.step('the ending is not traded, and the discard is not skipped', async () => {
    await ana.look();
    await doubleTap(button(page, /^Votre dénouement/), dialog);
    await button(dialog, 'Fermer').click();
    await doubleTap(button(page, 'Passer'), dialog);
    await doubleTap(button(dialog, 'Je passe'), button(page, 'Tout garder'), 0.85);
    await ana.cards.first().click();
    await button(dialog, 'Défausser cette carte').click();
    await expectHands(page, [8, 8, 8]);
  });
});
