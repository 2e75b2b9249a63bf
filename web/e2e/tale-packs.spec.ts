import { addSeat, button, host } from './support/tale';
import { expect, inspect, test } from './support/test';

test('a themed pack is chosen in the lobby, and can be played alone', async ({ device }) => {
  const { host: ana } = await host(device, 'Anaïs');
  const { page } = ana;
  await addSeat(page, 'Dan');
  const sea = page.getByRole('checkbox', { name: /^La mer/ });
  await expect(sea).toBeHidden();
  await page.getByText('Les cartes', { exact: true }).click();
  await sea.check();
  await page.getByLabel('Les cartes de Veillée').uncheck();
  await expect(page.locator('summary', { hasText: /Les cartes\s*· La mer/ })).toBeVisible();
  await inspect(page, 'packs-lobby');
  await page.reload();
  await button(page, 'Distribuer les cartes').click();
  await button(page, /^Main d.+Dan$/).click();
  await button(page, /^Votre dénouement secret/).click();
  await expect(page.getByRole('dialog').locator('.card.finale')).toBeVisible();
  await inspect(page, 'packs-hand');
});

test('every sentence fits under its ending’s large picture @one-device', async ({ device }) => {
  for (const [locale, size] of [
    ['fr-FR', 'phone'],
    ['en-GB', 'tablet'],
  ] as const) {
    const page = await device(size, { locale });
    for (const [deck, count] of Object.entries({ tale: 24, 'tale-sea': 10, 'tale-shivers': 10 })) {
      await page.goto(`./#/deck/${deck}`);
      await page.reload();
      if (deck === 'tale') await button(page, /(les|all) 56/).click();
      const labels = page.locator('.card.finale .label');
      await expect(labels).toHaveCount(count);
      await page.evaluate(() => document.fonts.ready);
      const spilling = await labels.evaluateAll((all) =>
        all.flatMap((label) => {
          const words = document.createRange();
          words.selectNodeContents(label);
          const [text, card] = [words, label.parentElement ?? label].map((box) =>
            box.getBoundingClientRect(),
          );
          const [top, bottom] = [text.top, text.bottom].map((y) => ((y - card.top) / card.height) * 352);
          return top < 210 || bottom > 306 ? [label.textContent] : [];
        }),
      );
      expect(spilling).toEqual([]);
    }
    await page.locator('.card.finale').last().scrollIntoViewIfNeeded();
    await inspect(page, `packs-endings-${size}`);
  }
});
