import { addSeat, button, deal, expectHands, host, join, Player, screen } from './support/tale';
import { expect, test } from './support/test';

/** A card of the teller's and an interrupt card that answers it, if the deal has such a pair. */
async function findAnswer(teller: Player, players: Player[]) {
  const families = (await teller.hand()).map(({ family }) => family);
  for (const player of players.filter((other) => other !== teller)) {
    const hand = await player.hand();
    const answer = hand.findIndex(({ family, interrupt }) => interrupt && families.includes(family));
    if (answer >= 0) return { player, answer, card: families.indexOf(hand[answer].family) };
  }
}

test('an evening of two whole games, on four phones and a table screen', async ({ device, server }) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  const cleo = await join(device, code, 'Cléo');
  const dan = new Player((await join(device, code, 'Dan')).page, 'Dan', true);
  const eva = await addSeat(dan.page, 'Eva');
  const tv = await screen(device, code, ana);
  const players = [ana, ben, cleo, dan, eva];
  const leftOf = (player: Player) => players[(players.indexOf(player) + 1) % players.length];
  expect(await ana.page.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
  await ana.page.evaluate(() => {
    navigator.vibrate = () => document.body.toggleAttribute('data-buzzed', true);
  });
  await deal(ana, { 'Contester une interruption': 6 });

  await test.step('a shared phone keeps its hands covered, and the table screen has none', async () => {
    await expectHands(tv, [6, 6, 6, 6, 6]);
    await expect(button(dan.page, 'Main d’Eva')).toBeVisible();
    await expect(dan.page.locator('img[src*="picture="]')).toHaveCount(0);
    await expect(tv.locator('img[src*="picture="]')).toHaveCount(0);
    expect(await dan.hand()).not.toEqual(await eva.hand());
  });

  await test.step('an interrupt by mention is felt at once, and stands with no vote', async () => {
    await ana.slide(0);
    await expectHands(ben.page, [5, 6, 6, 6, 6]);
    await ben.slide(0);
    await expect(ana.page.locator('body')).toHaveAttribute('data-buzzed');
    await expectHands(tv, [6, 5, 6, 6, 6]);
    await ben.expectFloor();
  });

  await test.step('an interrupt is voted down', async () => {
    await cleo.use(0, /on vient d’en parler/);
    await ben.answer('Non, je conteste');
    await expect(tv.getByRole('heading', { name: /^Ben a bien mentionné/ })).toBeVisible();
    await ana.answer('Oui');
    await dan.answer('Non');
    await eva.answer('Non');
    await expectHands(tv, [6, 5, 7, 6, 6]);
    await ben.expectFloor();
  });

  await test.step('a pass, with a discard', async () => {
    await ben.pass();
    await ben.use(0, 'Défausser cette carte');
    await expectHands(tv, [6, 5, 7, 6, 6]);
    await cleo.expectFloor();
  });

  await test.step('a challenge holds', async () => {
    await ana.challenge('Le fil est perdu');
    await ben.answer('Oui');
    await eva.answer('Oui');
    await expectHands(tv, [6, 5, 8, 6, 6]);
    await dan.expectFloor();
  });

  await test.step('a reload, then a killed server: everyone is back, with the same hands', async () => {
    const hands = async () => [
      await ana.hand(),
      await ben.hand(),
      await cleo.hand(),
      await dan.hand(),
      await eva.hand(),
    ];
    const before = await hands();
    await ben.page.reload();
    await expect(ben.cards).toHaveCount(5);
    await server.stop();
    await expect(cleo.page.getByText('Connexion perdue')).toBeVisible();
    await server.start();
    for (const page of [tv, ...players.map(({ page }) => page)])
      await expect(page.getByText('Connexion perdue')).toBeHidden();
    await cleo.page.reload();
    await expect(cleo.cards).toHaveCount(8);
    expect(await hands()).toEqual(before);
  });

  const teller = await test.step('an interrupt by family cannot be disputed', async () => {
    for (let teller = dan; ; teller = leftOf(teller)) {
      await teller.expectFloor();
      const found = await findAnswer(teller, players);
      if (found) {
        await teller.play(found.card);
        await found.player.use(found.answer, /même famille/);
        await expect(tv.getByRole('heading', { level: 1 })).toHaveText(`${found.player.name} raconte`);
        await expect(button(teller.page, 'Non, je conteste')).toHaveCount(0);
        return found.player;
      }
      await teller.pass();
      await button(teller.page, 'Tout garder').click();
    }
  });

  const winner = leftOf(teller);
  await test.step('an ending is refused, and the next is applauded', async () => {
    await teller.playOut();
    const [first, second, third] = players.filter((player) => player !== teller);
    await first.answer('Cela n’a aucun sens');
    await second.answer('Non');
    await third.answer('Non');
    await winner.expectFloor();
    expect(await teller.hand()).toHaveLength(1);
    await winner.playOut();
    for (const player of players.filter((player) => player !== winner)) await player.answer(/^Bravo/);
    for (const page of [tv, ana.page])
      await expect(page.getByRole('heading', { level: 1 })).toContainText(`${winner.name} l’emporte`);
  });

  await test.step('a rematch keeps the table, and is played to its end', async () => {
    await button(ben.page, 'Ouvrir le livre').click();
    const book = ben.page.getByRole('dialog');
    await book.getByRole('article').waitFor();
    await button(ana.page, /^Un autre conte/).click();
    await expectHands(tv, [6, 6, 6, 6, 6]);
    await expect(book.locator('header').first()).toContainText('La table est passée à la suite');
    await button(book, 'Fermer').click();
    await expect(tv.getByTestId('code')).toHaveText(code);
    const labels = await ana.cards.locator('.label').allInnerTexts();
    const ending = await button(ana.page, /^Votre dénouement secret/i)
      .locator('span')
      .innerText();
    await ana.playOut();
    for (const player of [ben, cleo, dan, eva]) await player.answer(/^Bravo/);
    await expect(tv.getByRole('heading', { level: 1 })).toContainText('Ana l’emporte');
    await expect(tv.locator('.label').first()).toHaveText(ending);
    await expect(ben.page.locator('.tale .label')).toHaveText(labels);
  });
});
