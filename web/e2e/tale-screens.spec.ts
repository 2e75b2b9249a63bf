import { addSeat, button, deal, expectHands, host, join, Player, screen } from './support/tale';
import { expect, inspect, test } from './support/test';

test('the pages around a table pass axe, in French and English', async ({ device }) => {
  const page = await device('phone');
  await inspect(page, 'home-phone');
  await page.getByRole('link', { name: 'Règles' }).click();
  await page.getByRole('heading', { name: 'Interrompre' }).waitFor();
  await inspect(page, 'rules-phone');
  await button(page, 'English').click();
  await expect(page.getByRole('heading', { name: 'Interrupting' })).toBeVisible();
  await page.goto('./#/credits');
  await page.getByText('Delapouite').waitFor();
  await inspect(page, 'credits-phone');
  const laptop = await device('tablet', { locale: 'en-GB' });
  await expect(laptop.locator('html')).toHaveAttribute('lang', 'en');
  await inspect(laptop, 'home-tablet');
  await button(laptop, 'Use this screen as the table').click();
  await laptop.getByTestId('code').waitFor();
  await inspect(laptop, 'gathering-tablet');
});

test('every screen of a game passes axe', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Anaïs');
  const ben = await join(device, code, 'Benoît');
  const cleo = new Player((await join(device, code, 'Mamie Cléo')).page, 'Mamie Cléo', true);
  const dan = await addSeat(cleo.page, 'Dan');
  const tv = await screen(device, code);
  await inspect(tv, 'gathering-tv');
  await inspect(ana.page, 'lobby-phone');
  await ben.page.getByText('Écrire les cartes vierges').click();
  await ben.page.getByRole('textbox', { name: 'Texte de la carte' }).fill('Un <b>raton</b> laveur');
  await button(ben.page, 'Écrire').click();
  await expect(ben.page.getByText('Un <b>raton</b> laveur')).toBeVisible();
  await inspect(ben.page, 'blanks-phone');
  await button(ana.page, 'Options pour Dan').click();
  await ana.page.getByRole('checkbox', { name: /Débute/ }).check();
  await inspect(ana.page, 'seat-phone');
  await button(ana.page, 'Fermer').click();
  await ana.page.setViewportSize({ width: 1024, height: 768 });
  await inspect(ana.page, 'lobby-tablet');
  await ana.page.setViewportSize({ width: 360, height: 640 });
  await deal(ana);

  await inspect(ana.page, 'teller-phone');
  await inspect(cleo.page, 'covered-phone');
  for (let card = 0; card < 4; card++) await ana.play();
  await inspect(tv, 'table-tv');
  await dan.look();
  await inspect(dan.page, 'shared-phone');
  await ben.cards.first().click();
  await inspect(ben.page, 'card-phone');
  await button(ben.page, /on vient d’en parler/).click();
  await tv.getByRole('heading', { name: /interrompt/ }).waitFor();
  for (const page of [tv, ana.page, cleo.page]) await expect(page.getByTestId('flash')).toBeHidden();
  await inspect(ana.page, 'objection-phone');
  await ana.answer('Non, je conteste');
  await tv.getByText('Vote demandé par Anaïs').waitFor();
  await expect(dan.cards, 'Dan’s hand is covered, since Cléo votes on the same phone').toHaveCount(0);
  await inspect(cleo.page, 'vote-phone');
  await inspect(tv, 'vote-tv');
  await ben.answer('Je m’incline');
  await ana.expectFloor();
  await button(ben.page, 'Contester le récit').click();
  await inspect(ben.page, 'challenge-phone');
  await button(ben.page, 'Fermer').click();
  await ben.page.setViewportSize({ width: 1024, height: 768 });
  await inspect(ben.page, 'listener-tablet');
  await ben.page.setViewportSize({ width: 740, height: 340 });
  await inspect(ben.page, 'listener-sideways');
  await ben.page.setViewportSize({ width: 390, height: 750 });
  await inspect(ben.page, 'listener-phone');
  await button(ana.page, 'Menu').click();
  await inspect(ana.page, 'menu-phone');
  await button(ana.page, 'Fermer').click();

  await ana.playOut();
  await ben.page.getByRole('heading', { name: 'Anaïs conclut' }).waitFor();
  await inspect(ben.page, 'ending-phone');
  await inspect(tv, 'ending-tv');
  for (const player of [ben, cleo, dan]) await player.answer(/^Bravo/);
  await tv.getByText('Anaïs l’emporte').first().waitFor();
  await inspect(ana.page, 'finale-phone');
  await inspect(tv, 'finale-tv');
});

test('ten cards fit a small phone, and only a deliberate slide plays one', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await deal(ana);
  await expect(ben.cards).toHaveCount(10);
  for (const card of await ben.cards.all()) await expect(card).toBeInViewport({ ratio: 1 });
  await expect(button(ben.page, 'Contester le récit')).toBeInViewport({ ratio: 1 });
  await inspect(ben.page, 'ten-cards-phone');

  await ben.slide(7, [
    [0, -20],
    [0, -50],
  ]);
  await ben.slide(5, [
    [100, -20],
    [250, -90],
  ]);
  await ben.slide(7, [
    [0, -120],
    [0, -15],
  ]);
  await ana.play();
  await expectHands(ben.page, [9, 10]);

  // Cut off in mid-gesture, the teller has not asked to interrupt.
  await ana.slide(0, undefined, async () => {
    await ben.use(0, /on vient d’en parler/);
    await ben.expectFloor();
  });
  await expect(ana.page.getByText('Ce n’est pas à vous de raconter')).toBeVisible();
  await expectHands(ana.page, [9, 9]);
});

test('a turn can be played with the keyboard, and is told to a screen reader', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana', 'tv');
  const ben = await join(device, code, 'Ben');
  await deal(ana);
  const label = await ana.cards.first().locator('.label').innerText();
  await ben.cards.nth(3).focus();
  const focused = (target: typeof ana.cards) =>
    target.evaluate((element) => element === document.activeElement);
  for (const target of [ana.cards.first(), button(ana.page, 'Jouer cette carte')]) {
    for (let presses = 0; presses < 12 && !(await focused(target)); presses++)
      await ana.page.keyboard.press('Tab');
    await ana.page.keyboard.press('Enter');
  }
  await expect(ben.page.getByRole('log')).toContainText(`Ana joue « ${label} ».`);
  await expect(ben.cards.nth(3)).toBeFocused();
  await expect(ana.cards.first()).toBeFocused();
});
