import {
  banner,
  board,
  button,
  cardsOn,
  enterRoll,
  gatherInOrder,
  ids,
  join,
  lit,
  pick,
  piles,
  setUp,
  sheet,
  start,
  tell,
  tool,
  useRealDie,
} from './support/builder';
import { expect, inspect, test } from './support/test';

test('one tablet: a steal, an undo, a forced trade, two solutions, and play to the last board @one-device', async ({
  device,
}) => {
  const page = await device('tablet');
  await setUp(page, ['Léa', 'Tom'], 'Jusqu’au dernier plateau', 'Deux solutions');
  await expect(page.getByLabel('Dans l’ordre')).toBeDisabled();
  await inspect(page, 'builder-lobby-tablet');
  await start(page);
  await expect(banner(page)).toContainText('Léa, lance le dé');
  await expect(piles(page).locator('[data-card]')).toHaveCount(20);
  await expect(lit(page)).toHaveCount(0);
  await inspect(page, 'builder-roll-tablet');
  await useRealDie(page);
  const take = async (face: number) => {
    await enterRoll(page, face);
    await pick(page, lit(piles(page)).first());
  };

  await take(3);
  const stolen = await ids(cardsOn(page, 'Léa'));
  await enterRoll(page, 3);
  await expect(lit(page)).toHaveCount(5);
  await inspect(page, 'builder-choose-tablet');
  await pick(page, lit(board(page, 'Léa')));
  await expect(page.getByRole('log')).toContainText('s’envole de chez Léa jusque chez Tom');
  expect([await ids(cardsOn(page, 'Léa')), await ids(cardsOn(page, 'Tom'))]).toEqual([[], stolen]);

  await tool(page, 'Annuler le dernier coup');
  await expect(banner(page)).toContainText('Tom, choisis un personnage');
  expect(await ids(cardsOn(page, 'Léa'))).toEqual(stolen);
  await pick(page, lit(piles(page)).first());

  await enterRoll(page, 3);
  await lit(board(page, 'Tom')).click();
  await inspect(page, 'builder-trade-tablet');
  await button(sheet(page), /J’échange/).click();
  await expect.poll(() => ids(cardsOn(page, 'Tom'))).toEqual(stolen);

  for (const face of [1, 1, 2, 2, 4, 4, 5, 5, 5]) await take(face);
  await enterRoll(page, 5);
  await expect(lit(piles(page))).toHaveCount(4);
  await expect(lit(board(page, 'Tom')), 'a full board is safe').toHaveCount(0);
  await pick(page, lit(piles(page)).first());
  await button(page, /Place aux histoires/).click();

  const works = await page.getByRole('checkbox', { name: /Ça marche/ }).getAttribute('aria-label');
  await button(page, 'Inverser les deux solutions').click();
  await expect(page.getByRole('checkbox', { name: works?.replace(/Ça marche.*/, 'Ça rate') })).toBeVisible();
  await inspect(page, 'builder-telling-tablet');
  await tell(page, 'Léa');
  await tell(page, 'Tom', 'La fierté');
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(page.getByText('Coup de cœur')).toHaveCount(0);
  await inspect(page, 'builder-gallery-tablet');

  await page.goto('./');
  await setUp(page, []);
  await start(page);
  await expect(
    board(page, 'Tom').getByRole('img', { name: 'case vide' }),
    'the set-up is remembered',
  ).toHaveCount(6);
});

test('a device each: the cards are taken in order, and only on one’s own turn', async ({ device }) => {
  const adult = await device('tv');
  await setUp(adult, ['Inès', 'Noé'], 'Dans l’ordre');
  const ines = await join(adult, device, 'Inès');
  const noe = await join(adult, device, 'Noé');
  await inspect(noe, 'builder-soon-phone');
  await start(adult);
  await expect(button(board(noe, 'Noé'), /Lancer/)).toBeVisible();
  await expect(button(board(noe, 'Inès'), /Lancer/)).toHaveCount(0);
  await inspect(adult, 'builder-roll-off-tv');

  await gatherInOrder([ines, noe]);
  await inspect(noe, 'builder-full-phone');
  await button(ines, /Place aux histoires/).click();
  await tell(ines, 'Inès');
  await inspect(adult, 'builder-telling-tv');
  await inspect(noe, 'builder-telling-phone');
  await tell(noe, 'Noé');
  for (const page of [adult, ines, noe]) await expect(page.getByRole('article')).toHaveCount(2);
  await inspect(noe, 'builder-gallery-phone');
});

test('one child alone on a phone plays with the die, at full motion @one-device', async ({ device }) => {
  const page = await device('phone', { reducedMotion: 'no-preference' });
  await setUp(page, []);
  await inspect(page, 'builder-lobby-phone');
  await page.getByLabel('Prénom ou équipe').fill('Zoé');
  await start(page);
  await expect(banner(page)).toContainText('Zoé, lance');
  // What passes too quickly to be waited for is noted as it happens.
  const seen = await page.evaluateHandle(() => {
    const seen = { litWhileRolling: [] as number[], travelled: [] as (string | undefined)[] };
    new MutationObserver(() => {
      const rolling = document.querySelector('h1')?.textContent === 'Le dé roule…';
      if (rolling) seen.litWhileRolling.push(document.querySelectorAll('.lit').length);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    const { animate } = Element.prototype;
    Element.prototype.animate = function (this: HTMLElement, ...how) {
      seen.travelled.push(this.dataset.card);
      return animate.apply(this, how);
    };
    return seen;
  });
  await button(page, 'Lancer le dé de Zoé').dblclick();
  await lit(page).first().dblclick();
  await expect(button(sheet(page), /Je la prends/), 'a double tap takes nothing').toBeVisible();
  expect(Math.max(...(await seen.jsonValue()).litWhileRolling)).toBe(0);
  await button(sheet(page), /Je la prends/).click();
  await expect(cardsOn(page, 'Zoé')).toHaveCount(1);
  const [taken] = await ids(cardsOn(page, 'Zoé'));
  await expect.poll(async () => (await seen.jsonValue()).travelled).toContain(taken);
});
