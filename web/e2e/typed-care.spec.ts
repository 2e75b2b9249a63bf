import { button, screen } from './support/tale';
import { expect, inspect, test } from './support/test';
import { expectText, typedTable, type Writer } from './support/typed';

test('a teller who went back to mend a word goes on from the end', async ({ device }) => {
  const { writers, start } = await typedTable(device, 'phone', ['Tom']);
  const [lea] = writers as [Writer];
  const { keyboard } = lea.page;
  await start();
  let tale = `On vit ${await lea.label()}`;

  await test.step('after a card', async () => {
    await lea.field.fill(tale.slice(1));
    await keyboard.press('Control+Home');
    await keyboard.type('O');
    await lea.use('Jouer cette carte');
    await keyboard.type(' au loin');
    await expectText(writers, (tale += ' au loin'));
  });

  await test.step('after a key that the stored text refused', async () => {
    await keyboard.press('Control+Home');
    await keyboard.type('x');
    await expect(lea.page.getByRole('alert')).toContainText('Ces mots sont sur la page');
    await keyboard.type(', puis');
    await expectText(writers, `${tale}, puis`);
  });
});

test('with the keyboard open, an objection and a vote need no scrolling', async ({ device }) => {
  const { writers, start } = await typedTable(device, 'phone', ['Tom', 'Zoé']);
  const [lea, tom, zoe] = writers as [Writer, Writer, Writer];
  await start();
  for (const { page } of [lea, zoe]) await page.setViewportSize({ width: 360, height: 330 });
  const tale = `Tout au bout du chemin, par un soir de grand vent, on vit ${await tom.label()} qui attendait`;
  await lea.field.fill(tale);
  await expectText(writers, tale);
  await tom.interrupt();
  await expect(button(lea.page, 'Non, je conteste')).toBeInViewport({ ratio: 0.98 });
  await lea.player.answer('Non, je conteste');
  for (const answer of [/^Oui/, /^Non/])
    await expect(button(zoe.page, answer)).toBeInViewport({ ratio: 0.98 });
  await expect(zoe.page.getByTestId('flash')).toBeHidden();
  await inspect(zoe.page, 'typed-keyboard-vote');
});

test('a slide plays a card beside the page, and interrupts with one', async ({ device }) => {
  const { writers, start } = await typedTable(device, 'phone', ['Tom', 'Zoé', 'Max']);
  const [lea, tom] = writers as [Writer, Writer];
  await start();
  const tale = `On vit ${await lea.label()}`;
  await lea.field.fill(tale);
  await expectText(writers, tale);
  await lea.player.slide(0);
  await expect(lea.player.cards).toHaveCount(6);

  const more = ` et ${await tom.label()} qui attendait`;
  await lea.field.focus();
  await lea.page.keyboard.insertText(more);
  await expectText(writers, tale + more);
  await tom.player.slide(0);
  await tom.player.expectFloor();
});

test('a shout and a long label fit the page, and the keyboard never leaves the game', async ({ device }) => {
  const { code, writers, start } = await typedTable(device, 'phone', ['Tom', 'Zoé']);
  const [lea, tom, zoe] = writers as [Writer, Writer, Writer];
  await start();
  const tv = await screen(device, code, lea.player);
  const shout = `Il cria ${'A'.repeat(60)} et partit`;
  await lea.field.fill(shout);
  await expectText(writers, shout);
  await expect(tom.tale).toBeInViewport({ ratio: 1 });

  await test.step('one Tab reaches the hand, and a digit picks a card', async () => {
    await tom.page.reload();
    await expect(tom.player.cards).toHaveCount(8);
    await tom.page.keyboard.press('Tab');
    await expect(tom.player.cards.first()).toBeFocused();
    await inspect(tom.page, 'typed-shout');
    const labels = await tom.player.cards.locator('bdi').allTextContents();
    const longest = labels.reduce((one, other) => (other.length > one.length ? other : one));
    await tom.page.keyboard.press(`Digit${labels.indexOf(longest) + 1}`);
    await expect(tom.page.getByRole('group', { name: longest })).toBeVisible();
    await expect(button(tom.page, /on vient d’en parler/)).toBeFocused();
    await tom.page.keyboard.press('Enter');
    const label = tv.getByRole('region', { name: 'Le conte' }).getByText(longest, { exact: true });
    expect(await label.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
    await expect(tv.getByTestId('flash')).toBeHidden();
    await inspect(tv, 'typed-long-label-tv');
  });

  await test.step('the focus stays in the game after a vote, and after a pass', async () => {
    const focus = lea.page.locator('main :focus');
    await button(lea.page, 'Non, je conteste').press('Enter');
    await button(zoe.page, 'Non').press('Enter');
    await lea.player.expectFloor();
    await expect(focus).toHaveAccessibleName('La suite du conte');
    await expect(zoe.page.locator('main :focus')).toHaveCount(1);
    for (const name of ['Passer', 'Je passe']) await button(lea.page, name).press('Enter');
    await expect(lea.player.cards.first()).toBeFocused();
    await button(lea.page, 'Tout garder').press('Enter');
    await expect(lea.player.cards.first()).toBeFocused();
    await expect(tom.field).toBeFocused();
  });
});
