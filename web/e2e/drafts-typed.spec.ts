import { unsaved, unsavedText } from './support/drafts';
import { Line } from './support/line';
import { button } from './support/tale';
import { expect, inspect, test } from './support/test';
import { expectText, typedTable, type Writer } from './support/typed';

const MISSED = /pas arrivés dans le conte/;

test('sentences written in a cut are offered back after an interrupt, and after the end', async ({
  device,
  server,
}) => {
  const [hers, his] = [await Line.to(server), await Line.to(server)];
  const lines = [hers, his];
  const { writers, start } = await typedTable(
    (size) => device(size, { baseURL: lines.shift()?.url }),
    'phone',
    ['Tom'],
  );
  const [lea, tom] = writers as [Writer, Writer];
  await start();
  let tale = `On vit ${await tom.label()}`;
  await lea.field.fill(tale);
  await expectText(writers, tale);

  hers.cut();
  await lea.type(' au loin. Le vent se leva.');
  await tom.interrupt();
  await tom.type(' qui chantait');
  hers.mend();
  await expect(unsavedText(lea.page, MISSED)).toHaveValue('au loin. Le vent se leva.');
  await lea.page.reload();
  await expectText(writers, `${tale} qui chantait`);
  await inspect(lea.page, 'drafts-typed-cut-phone');
  await button(tom.page, 'Je me rétracte').click();
  await lea.player.expectFloor();
  await inspect(lea.page, 'drafts-typed-phone');
  await lea.page.setViewportSize({ width: 360, height: 330 });
  await expect(lea.player.cards.first()).toBeInViewport({ ratio: 0.9 });
  await inspect(lea.page, 'drafts-typed-keyboard');
  await button(lea.page, 'Reprendre').click();
  await expectText(writers, (tale += ' au loin. Le vent se leva.'));
  for (const { page } of writers)
    await expect(unsaved(page, MISSED), 'words that were struck out are not offered').toHaveCount(0);

  const more = ` On vit ${await tom.label()}`;
  await lea.type(more);
  await expectText(writers, tale + more);
  await tom.interrupt();
  await expect(lea.field).not.toBeEditable();
  await expect(unsaved(lea.page, MISSED), 'nor are those that the table heard').toHaveCount(0);
  his.cut();
  await tom.type(' Tout le monde rentra.');
  await button(lea.page, 'Menu').click();
  await button(lea.page, /^Arrêter/).click();
  await button(lea.page, 'Confirmer').click();
  await button(lea.page, 'Ouvrir le livre').waitFor();
  his.mend();
  await expect(unsavedText(tom.page, MISSED)).toHaveValue('Tout le monde rentra.');
  await expect(tom.page.getByTestId('flash')).toBeHidden();
  await inspect(tom.page, 'drafts-finale-phone');
  await button(tom.page, 'Jeter').dblclick();
  await button(tom.page, 'Oui, jeter').click();
  await expect(unsaved(tom.page, MISSED)).toHaveCount(0);
});

test('a second tab goes on from the first’s sentence, and undo and redo store nothing twice', async ({
  device,
}) => {
  const { writers, start } = await typedTable(device, 'tablet', ['Tom']);
  const [lea, tom] = writers as [Writer, Writer];
  await start();
  const tab = await lea.page.context().newPage();
  await tab.goto(lea.page.url());
  const other = tab.getByRole('textbox', { name: 'La suite du conte' });
  await other.waitFor();

  await lea.type('Le roi dort. La reine');
  await expect(other).toHaveValue(/La reine$/);
  await other.press('End');
  await other.pressSequentially(' veille');
  await expectText([tom], 'Le roi dort. La reine veille');
  await expect(lea.field).toHaveValue(/La reine veille$/);
  await tab.close();

  await lea.page.keyboard.type('. Le chat passe. Il');
  const tale = 'Le roi dort. La reine veille. Le chat passe. Il';
  await expectText(writers, tale);
  for (const keys of ['Control+z', 'Control+Shift+z']) {
    for (let times = 0; times < 25; times++) await lea.page.keyboard.press(keys);
  }
  await lea.page.keyboard.press('Control+End');
  await lea.page.keyboard.type(' miaule. Fin');
  await expect.poll(() => tom.text()).toMatch(/miaule\. Fin$/);
  expect(await tom.text()).toMatch(/^Le roi dort\. La reine veille\. Le chat passe\. (Il )?miaule\. Fin$/);
});
