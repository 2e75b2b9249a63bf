import type { Locator } from '@playwright/test';
import { openBook } from './support/shelf';
import { button, expectHands, screen } from './support/tale';
import { expect, inspect, test } from './support/test';
import { expectText, typedTable, type Writer } from './support/typed';

function heard(writer: Writer) {
  return writer.page.getByRole('log').getByRole('paragraph', { includeHidden: true });
}

async function expectWhollyInView(...parts: Locator[]) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.98 });
}

test('three players type a whole tale, and end with the same text', async ({ device, server }) => {
  const { code, writers, start } = await typedTable(device, 'tablet', ['Tom', 'Zoé']);
  const [lea, tom, zoe] = writers as [Writer, Writer, Writer];
  await inspect(lea.page, 'typed-lobby');
  await start();
  let tale = '';

  await test.step('a screen reader hears whole sentences, and keeps its focus', async () => {
    await zoe.player.cards.first().focus();
    await lea.type((tale = 'Il était une fois M. Seguin. « Au secours ! » cria-t-il. Il av'));
    await expectText(writers, tale);
    await expect(heard(zoe)).toHaveText([
      'Léa : Il était une fois M. Seguin.',
      '« Au secours ! » cria-t-il.',
    ]);
    await expect(zoe.player.cards.first()).toBeFocused();
  });

  await test.step('a dead key is composed while others’ events arrive', async () => {
    const keyboard = await lea.page.context().newCDPSession(lea.page);
    await lea.type('ait une b');
    await keyboard.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
    await button(tom.page, 'Rire').click();
    await expect(lea.page.getByTestId('cheer')).toHaveText('Tom');
    await tom.player.challenge('Le fil est perdu');
    await expect(lea.page.getByRole('blockquote')).toHaveText('Il avait une b^');
    await zoe.player.answer('Non');
    await expect(lea.page.getByRole('blockquote')).toBeHidden();
    // This replaces the accent only if the composition is still alive.
    await keyboard.send('Input.insertText', { text: 'ê' });
    await lea.page.keyboard.type('te 🐐 <b>');
    await expect(lea.field).toHaveValue((tale += 'ait une bête 🐐 <b>'));
    await expectText(writers, tale);
  });

  await test.step('the draft survives a lost connection and a reload', async () => {
    await server.stop();
    await lea.type(' et, dans sa poche');
    await server.start();
    await expectText(writers, (tale += ' et, dans sa poche'));
    await lea.page.reload();
    await expect(lea.field).toHaveValue('Il avait une bête 🐐 <b> et, dans sa poche');
    await expect(lea.field).toBeFocused();
  });

  await test.step('an interrupt cuts a word, and the table upholds it', async () => {
    const label = await tom.label();
    await lea.type(`, ${label} qui bril`);
    await expectText([tom], (tale += `, ${label} qui bril`));
    await tom.interrupt();
    await expect(lea.field).not.toBeEditable();
    await expect(lea.field).toBeFocused();
    await lea.page.keyboard.type('lait trop tard');
    await tom.page.keyboard.type('lait fort.');
    await expectText(writers, (tale += 'lait fort.'));
    await lea.player.answer('Non, je conteste');
    await expect(zoe.page.getByRole('blockquote')).toContainText(`${label} qui brillait fort.`);
    await expect(zoe.page.getByText(/^Pour l’arbitre|^L’arbitre hésite/)).toBeVisible();
    await expect(zoe.page.getByTestId('flash')).toBeHidden();
    await inspect(zoe.page, 'typed-vote');
    await zoe.player.answer('Oui');
    await expectHands(lea.page, [9, 7, 8]);
  });

  await test.step('erased words that were pointed at come back, and a rejected interrupt is struck out', async () => {
    await tom.type(' Vint un zorglub');
    await zoe.tale.getByText('zorglub', { exact: true }).click();
    await inspect(zoe.page, 'typed-listener');
    await zoe.player.cards.first().click();
    for (let key = 0; key < 'zorglub'.length; key++) await tom.page.keyboard.press('Backspace');
    await expectText([zoe], `${tale} Vint un `);
    await button(zoe.page, /on vient d’en parler/).click();
    await zoe.player.expectFloor();
    await zoe.type(' affamé');
    await expectText(writers, `${tale} Vint un zorglub affamé`);
    await tom.player.answer('Non, je conteste');
    await expect(lea.page.getByRole('blockquote').getByRole('mark')).toHaveText('zorglub');
    await lea.player.answer('Non');
    await tom.player.expectFloor();
    await expectText(writers, `${tale} Vint un zorglub`);
    await expectHands(lea.page, [9, 7, 9]);
  });

  await test.step('with the keyboard open, hand and text both work, one card to a sentence', async () => {
    await tom.page.setViewportSize({ width: 360, height: 330 });
    await tom.type('.');
    await tom.play();
    await expect(tom.field).toBeFocused();
    await expectWhollyInView(tom.field, tom.player.cards.first(), tom.tale.getByRole('img').last());
    await expect(tom.page.getByTestId('flash')).toBeHidden();
    await inspect(tom.page, 'typed-keyboard');
    await tom.use('Jouer cette carte');
    await expect(tom.page.getByRole('alert')).toContainText('Une seule carte par phrase');
    await tom.page.keyboard.press('Backspace');
    await expect(tom.page.getByRole('alert')).toContainText('Ces mots sont sur la page');
  });

  const tv = await screen(device, code);
  await tom.page.setViewportSize({ width: 360, height: 640 });
  for (let left = 6; left > 1; left--) await tom.play();
  await inspect(tom.page, 'typed-teller');
  await inspect(lea.page, 'typed-laptop');
  await inspect(tv, 'typed-screen');
  await tom.play();
  await button(tom.page, /^Jouer mon dénouement./).click();
  await button(tom.page, 'Jouer mon dénouement').click();
  for (const { player } of [lea, zoe]) await player.answer(/^Bravo/);

  for (const { page } of [...writers, { page: tv }])
    await page.getByRole('heading', { name: 'Tom l’emporte' }).waitFor();
  const whole = await tom.text();
  expect(whole.startsWith(`${tale} Vint un zorglub. Puis on vit`)).toBe(true);
  await zoe.page.reload();
  await expectText(writers, whole);
  await expect(zoe.tale.getByRole('img')).toHaveCount(8);
  await inspect(zoe.page, 'typed-end');
  await inspect(tv, 'typed-end-screen');
});

test('a huge paste loses nothing, and only a beginner’s card glows', async ({ device }) => {
  const { writers, start } = await typedTable(device, 'phone', ['Tom']);
  const [lea, tom] = writers as [Writer, Writer];
  await lea.page.getByLabel('Faire briller').check();
  await button(lea.page, 'Options pour Tom').click();
  await lea.page
    .getByRole('dialog')
    .getByRole('checkbox', { name: /Débute/ })
    .check();
  await lea.page.keyboard.press('Escape');
  await start();

  const paste = 'la '.repeat(40_000);
  await lea.field.fill(paste);
  await expect(lea.page.getByRole('alert')).toContainText('Trop de texte d’un coup');
  expect((await lea.field.inputValue()).length).toBe(paste.length);

  const sentence = `On vit ${await tom.label()} et ${await lea.label()}, `;
  await lea.field.fill(sentence);
  await expectText(writers, sentence);
  await expect(tom.player.cards.first()).toHaveAccessibleName(/mentionnée$/);
  await expect(button(lea.page, /mentionnée$/)).toHaveCount(0);
  await tom.player.cards.first().click();
  await inspect(tom.page, 'typed-glow');
  await tom.page.setViewportSize({ width: 360, height: 330 });
  await button(tom.page, /on vient d’en parler/).click();
  await tom.type('et soudain');
  await expect(tom.page.getByTestId('flash')).toBeHidden();
  await expectWhollyInView(tom.field, tom.player.cards.first(), tom.tale.getByText('et soudain'));
  await inspect(tom.page, 'typed-interrupter');
});

test('an unfinished tale is on both shelves, with an interrupted word whole', async ({ device }) => {
  const { writers, start } = await typedTable(device, 'tablet', ['Anna']);
  const [lea, anna] = writers as [Writer, Writer];
  await start();
  await lea.type('Il était une fois un royaume.');
  await lea.play();
  await lea.type(` Après ${await anna.label()}, le roi était épui`);
  await expect.poll(() => anna.text()).toMatch(/épui$/);
  await anna.interrupt();
  await anna.type('sé. Il dormit cent ans. Et');
  await expect.poll(() => lea.text()).toMatch(/cent ans\. Et$/);

  for (const { page, player } of writers) {
    await openBook(page);
    const sentence = page.getByRole('article').getByText(/le roi était épuisé\./);
    await expect(sentence.locator('..')).toContainText('Interruption d’Anna');
    await expect(page.getByRole('article').getByText('Fin', { exact: true })).toHaveCount(0);
    while (!(await sentence.isVisible())) await button(page, 'Page suivante').click();
    await inspect(page, `book-interrupted-${player.name}`);
  }
});
