import type { Page } from '@playwright/test';
import { link } from './support/follow';
import { button } from './support/tale';
import { expect, inspect, test } from './support/test';

async function expectChoicesInSight(page: Page, onSite: boolean) {
  const choices = [
    ...['Ouvrir une table', 'Jouer en solo', ...(onSite ? [] : ['Rejoindre'])].map((name) =>
      button(page, name),
    ),
    ...[/cartes en main/i, 'Jouer avec des enfants', 'Mes histoires et mes cartes'].map((name) =>
      link(page, name),
    ),
  ];
  for (const choice of choices) await expect(choice).toBeInViewport({ ratio: 1 });
}

test('every way to play is on a small phone’s first screen, even with a table to go back to @one-device', async ({
  device,
  onSite,
}) => {
  const host = onSite ? 'site' : 'server';
  const page = await device('phone');
  await expectChoicesInSight(page, onSite);
  await inspect(page, `home-${host}-phone`);

  await page.getByLabel('Votre prénom').fill('Ana');
  await button(page, 'Ouvrir une table').click();
  await button(page, 'Options pour Ana').waitFor();
  await link(page, 'Accueil').click();
  await expect(link(page, /^Retourner à la table/)).toBeInViewport({ ratio: 1 });
  await expectChoicesInSight(page, onSite);
  await inspect(page, `home-${host}-returning`);
  await inspect(await device('tablet'), `home-${host}-tablet`);
});
