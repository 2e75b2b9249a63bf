import { addSeat, button, deal, expectHands, host, join } from './support/tale';
import { expect, inspect, test } from './support/test';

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

test('a discard keeps the next teller away from a shared tablet, and a slide there interrupts nobody @one-device', async ({
  device,
}) => {
  const { host: ana } = await host(device, 'Ana', 'tablet');
  const ben = await addSeat(ana.page, 'Ben');
  await deal(Object.assign(ana, { sharesPhone: true }));
  await ana.pass();
  await expect(ana.page.getByRole('heading', { level: 1 })).toHaveText('Ana peut défausser');
  await expect(ana.page.getByText('pour interrompre')).toBeHidden();
  await inspect(ana.page, 'shared-discard-tablet');

  await ana.slide(0);
  await button(ana.page.getByRole('dialog'), 'Défausser cette carte').click();
  await ben.expectFloor();
  await expect(ana.cards).toHaveCount(0);
  await expectHands(ana.page, [10, 10]);
});

test('one phone passed round plays a tale to its ending @one-device', async ({ device }) => {
  const { host: ana } = await host(device, 'Ana');
  const ben = await addSeat(ana.page, 'Ben');
  await deal(Object.assign(ana, { sharesPhone: true }));
  await ana.play();
  await ana.pass();
  await button(ana.page, 'Tout garder').click();
  await ben.expectFloor();
  await ana.page.reload();
  await ben.look();
  await inspect(ana.page, 'passed-round-phone');
  await ben.playOut();
  await button(ana.page, /^Bravo/).click();
  await expect(ana.page.getByRole('heading', { level: 1 })).toContainText('Ben l’emporte');
});

test('a shared phone lets a listener peek, closes after a pass, and uncovers nothing when a seat leaves', async ({
  device,
}) => {
  const { host: ana, code } = await host(device, 'Ana');
  const { page } = Object.assign(ana, { sharesPhone: true });
  await page.setViewportSize({ width: 375, height: 553 });
  const cleo = await join(device, code, 'Cléo');
  const ben = await addSeat(page, 'Ben');
  await deal(ana);

  await test.step('a peek lasts as long as the finger is down, and hides the teller’s cards', async () => {
    const his = (await ben.hand()).map(({ address }) => address);
    await ana.look();
    await inspect(page, 'shared-open');
    await button(page, 'Coup d’œil pour Ben').hover();
    await page.mouse.down();
    const peek = page.getByRole('region', { name: 'Main de Ben' }).locator('img');
    await expect
      .poll(() => peek.evaluateAll((all) => all.map((one) => one.getAttribute('src')?.split('#').at(-1))))
      .toEqual(his);
    await expect(ana.cards).toHaveCount(0);
    await inspect(page, 'shared-peek');
    await page.mouse.up();
    await expect(peek).toHaveCount(0);
    await expect(ana.cards).toHaveCount(8);
  });

  await test.step('the hand closes after a pass to another phone', async () => {
    await ana.pass();
    await button(page, 'Tout garder').click();
    await expect(button(page, 'Main d’Ana')).toBeVisible();
  });

  await test.step('a slide interrupts while the discard is still open, and the rules make way', async () => {
    await cleo.pass();
    for (const name of ['Menu', 'Règles']) await button(page, name).click();
    await cleo.slide(0);
    await cleo.expectFloor();
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('the last hand stays covered when the other leaves', async () => {
    await ben.look();
    for (const name of ['Menu', 'Options pour Ben', 'Quitter la table', 'Confirmer'])
      await button(page, name).click();
    await expect(button(page, 'Options pour Ben')).toBeHidden();
    await button(page, 'Fermer').click();
    await expect(ana.cards).toHaveCount(0);
    await button(page, 'Main d’Ana').click();
    await expect(ana.cards).toHaveCount(9);
  });
});
