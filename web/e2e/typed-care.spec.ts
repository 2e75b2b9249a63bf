import { button } from './support/tale';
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
