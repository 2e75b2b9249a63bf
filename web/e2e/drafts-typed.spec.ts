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
  const line = await Line.to(server);
  let opened = 0;
  const { writers, start } = await typedTable(
    (size) => device(size, opened++ === 1 ? { baseURL: line.url } : {}),
    'phone',
    ['Tom'],
  );
  const [lea, tom] = writers as [Writer, Writer];
  await start();
  let tale = `On vit ${await tom.label()}`;
  await lea.field.fill(tale);
  await expectText(writers, tale);
  await tom.interrupt();
  await tom.type(` et ${await lea.label()}`);
  await expectText(writers, (tale += ` et ${await lea.label()}`));
  await expect(unsaved(lea.page, MISSED), 'a teller who was heard has nothing to take back').toHaveCount(0);

  line.cut();
  await tom.type(' au loin. Le vent se leva.');
  await lea.interrupt();
  line.mend();
  await expect(unsavedText(tom.page, MISSED)).toHaveValue('au loin. Le vent se leva.');
  await tom.page.reload();
  await lea.type(` puis ${await tom.label()}`);
  await expectText(writers, (tale += ` puis ${await tom.label()}`));
  await tom.interrupt();
  await expect(tom.page.getByTestId('flash')).toBeHidden();
  await inspect(tom.page, 'drafts-typed-phone');
  await button(tom.page, 'Reprendre').click();
  await expectText(writers, `${tale} au loin. Le vent se leva.`);
  await expect(unsaved(tom.page, MISSED)).toHaveCount(0);

  line.cut();
  await tom.type(' Tout le monde rentra.');
  await button(lea.page, 'Menu').click();
  await button(lea.page, /^Arrêter/).click();
  await button(lea.page, 'Confirmer').click();
  await button(lea.page, 'Ouvrir le livre').waitFor();
  line.mend();
  await expect(unsavedText(tom.page, MISSED)).toHaveValue('Tout le monde rentra.');
  await inspect(tom.page, 'drafts-finale-phone');
  await button(tom.page, 'Jeter').dblclick();
  await button(tom.page, 'Jeter').click();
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
