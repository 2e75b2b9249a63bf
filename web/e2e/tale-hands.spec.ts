import { addSeat, button, deal, host, join } from './support/tale';
import { expect, test } from './support/test';

test('a shared phone covers an open hand when its other seat is asked something', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = Object.assign(await join(device, code, 'Ben'), { sharesPhone: true });
  const cleo = await addSeat(ben.page, 'Cléo');
  const dan = await join(device, code, 'Dan');
  await deal(ana);
  await ana.play();
  await ben.look();
  await expect(ben.cards).toHaveCount(7);

  await dan.use(0, /on vient d’en parler/);
  await ana.answer('Non, je conteste');
  await expect(button(ben.page.getByRole('group', { name: cleo.name, exact: true }), 'Oui')).toBeVisible();
  await expect(ben.cards).toHaveCount(0);

  await ben.look();
  await ben.cards.first().click();
  await expect(ben.page.getByRole('dialog')).toContainText(/Un instant\s: la table vote/);
});
