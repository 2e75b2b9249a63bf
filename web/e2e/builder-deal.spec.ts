import {
  banner,
  board,
  button,
  cardsOn,
  enterRoll,
  ids,
  join,
  lit,
  pick,
  rollOff,
  setUp,
  sheet,
  start,
  tell,
  tool,
  useRealDie,
} from './support/builder';
import { expect, inspect, test } from './support/test';

test('a device each: a forced trade, a refused take-back, and a vote', async ({ device }) => {
  const adult = await device('tablet');
  await setUp(adult, ['Léa', 'Tom', 'Papa'], 'Cartes surprises');
  await adult.getByRole('radio', { name: '1', exact: true }).check();
  const lea = await join(adult, device, 'Léa');
  const tom = await join(adult, device, 'Tom');
  await start(adult);
  await useRealDie(adult);
  for (const [name, face] of [
    ['Léa', 6],
    ['Tom', 2],
    ['Papa', 1],
  ] as const) {
    await button(board(adult, name), /Lancer/).click();
    await enterRoll(adult, face);
  }

  await expect(banner(tom)).toHaveText('C’est au tour de Léa.');
  await expect(lit(tom)).toHaveCount(0);
  const [taken] = await ids(cardsOn(lea, 'Tom'));
  await pick(lea, lit(board(lea, 'Tom')).first());
  await expect(cardsOn(tom, 'Léa').first()).toHaveAttribute('data-card', taken ?? '');

  await expect(lit(board(tom, 'Léa'))).toHaveCount(4);
  await inspect(tom, 'builder-deal-phone');
  await inspect(adult, 'builder-deal-tablet');
  await button(tom, /tu ne peux pas la reprendre/).click();
  await expect(sheet(tom)).toContainText('On t’a pris cette carte');
  await expect(button(sheet(tom), /J’échange/)).toHaveCount(0);
  await inspect(tom, 'builder-barred-phone');
  await button(sheet(tom), 'Fermer').click();
  await button(tom, 'Je garde').click();
  await expect(banner(adult)).toContainText('Papa');
  await button(adult, 'Je garde').click();

  await button(adult, /Place aux histoires/).click();
  await expect(banner(tom), 'every phone follows').toHaveText('On écoute Léa.');
  await tool(adult, 'Tom');
  await tell(tom, 'Tom');
  await tell(adult, 'Papa');
  await tell(lea, 'Léa');

  await expect(adult.getByRole('article')).toHaveCount(3);
  await tool(adult, 'Faire voter');
  await expect(button(lea, /^Voter/), 'nobody votes for their own').toHaveCount(2);
  await expect(banner(adult), 'a child with a phone votes there').toContainText('Papa, quelle histoire');
  await button(lea, 'Voter pour l’histoire de Tom').click();
  await button(tom, 'Voter pour l’histoire de Léa').click();
  await inspect(adult, 'builder-vote-tablet');
  await button(adult, 'Voter pour l’histoire de Tom').click();
  await expect(banner(lea)).toContainText('Coup de cœur pour Tom');
  await button(adult, 'Outils de l’adulte').press('Enter');
  await expect(button(adult, 'Annuler le dernier coup')).toBeDisabled();
});

test('one tablet: a common card, no trading, and another game at the same table @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await setUp(
    page,
    ['Léa', 'Tom'],
    'Cartes surprises',
    'Une carte commune',
    'Sans échange',
    'Débuts de phrase',
  );
  await start(page);
  await button(page, 'Personnage').click();
  await inspect(page, 'builder-common-tablet');
  await pick(page, button(page, 'Un dragon'));
  await expect(button(page, 'Un dragon')).toHaveCount(2);
  await button(page, /Place aux histoires/).click();

  const help = page.getByRole('region', { name: 'Coup de pouce' });
  await expect(help).toContainText('Il était une fois…');
  await tell(page, 'Léa');
  await expect(banner(page)).toContainText('Tom');
  await page.getByRole('checkbox').first().click();
  await expect(help).toContainText('Ça se passe où');
  await button(page, /Choisir l’émotion/).click();
  await inspect(page, 'builder-feelings-tablet');
  await page.getByLabel('Une autre émotion').fill('La nostalgie');
  await page.keyboard.press('Enter');
  await button(page, /^Fin\s!/).click();
  await expect(
    page
      .getByRole('article')
      .last()
      .getByRole('img', { name: /Un dragon.*La nostalgie/ }),
  ).toBeVisible();

  const words = page.getByRole('article').getByText('La nostalgie').filter({ visible: true });
  expect(await words.evaluate((text) => parseFloat(getComputedStyle(text).fontSize))).toBeGreaterThan(12);
  await inspect(page, 'builder-named-feeling-tablet');

  await tool(page, 'Léa');
  await inspect(page, 'builder-tools-tablet');
  await button(sheet(page), 'Fermer').click();
  await expect(banner(page)).toContainText('Coup de cœur pour Léa');

  await button(page, 'Rejouer').click();
  await page.getByLabel('Une carte commune').uncheck();
  await page.getByLabel('Sans échange').uncheck();
  await start(page);
  await rollOff(page);
  const first = await banner(page).innerText();
  await button(page, 'Je garde').dblclick({ delay: 60 });
  await expect(banner(page)).not.toHaveText(first);
  await expect(button(page, 'Je garde')).toBeEnabled();
  await expect(banner(page), 'a double tap plays one turn').toContainText('tu gardes');
});

test('an English browser set to French: Back closes a card, a latecomer tells, and the book is French', async ({
  device,
}) => {
  const page = await device('phone', { locale: 'en-GB' });
  await page.getByRole('link', { name: /with children/ }).click();
  await expect(page.getByRole('heading', { name: 'Who is playing' })).toBeVisible();
  await button(page, 'Français').click();
  await button(page, 'Ajouter').click();
  for (const choice of ['Cartes surprises', 'Une carte commune']) await page.getByLabel(choice).check();
  await start(page);

  await button(page, 'Personnage').click();
  await button(page, 'Un dragon').click();
  await expect(sheet(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await pick(page, button(page, 'Un dragon'));
  await button(page, /Place aux histoires/).click();

  await tool(page, 'Ajouter un enfant en retard');
  await page.getByLabel('Prénom ou équipe').fill('Zoé');
  await inspect(page, 'builder-latecomer-phone');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tell(page, 'Chat');
  await tell(page, 'Zoé');
  await expect(page.getByRole('article').getByRole('img', { name: /Un dragon/ })).toHaveCount(2);

  await page.goBack();
  await page.getByRole('link', { name: 'Mes histoires et mes cartes' }).click();
  await expect(page.getByRole('link', { name: /^Nos histoires/ })).toBeVisible();
});
