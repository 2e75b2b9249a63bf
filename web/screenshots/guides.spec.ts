// Makes the guides' pictures of La Fabrique from real games: `npm run screenshots`, after `cargo build`.

import type { Page } from '@playwright/test';
import { button, enterRoll, lit, pick, setUp, start, useRealDie } from '../e2e/support/builder';
import { endStory, link, mark, prepareLesson, protect, writeStory } from '../e2e/support/follow';
import { expect, test } from '../e2e/support/test';

const STORIES = [
  'Un dragon vole. Il tombe. Il pleure.',
  'Un matin, un lapin se perd dans la forêt. Il a peur. Il trouve une lampe. Il rentre.',
  'En hiver, une fée perd sa baguette dans la neige. Elle est triste parce que personne ne vient. Alors elle chante, et ses amis la retrouvent.',
  'Un soir, un pirate entend un bruit dans la cave. Il a peur parce que la lumière est éteinte. Il pense que c’est un fantôme. Alors il prend une bougie, puis il descend tout doucement. C’est son chat ! À la fin, il est content et ils dorment ensemble.',
];
const PARTS = ['Temps', 'Lieu', 'Personnage', 'Problème', 'Réaction', 'Tentative', 'Résultat'];
const MARKS = ['Absent', 'Avec aide', 'Sans aide'];

async function save(page: Page, name: string) {
  await page.waitForFunction(() =>
    [...document.images].every((image) => image.complete || image.loading === 'lazy'),
  );
  await page.screenshot({ path: `../docs/pictures/${name}.jpg`, quality: 85 });
}

test.use({ https: true });

test('three children gather their cards', async ({ device }) => {
  const tablet = await device('tablet');
  await setUp(tablet, ['Zoé', 'Léon', 'Inès']);
  await start(tablet);
  await useRealDie(tablet);
  for (const face of [3, 2, 4, 1, 3, 5]) {
    await enterRoll(tablet, face);
    await pick(tablet, lit(tablet).first());
  }
  await enterRoll(tablet, 2);
  await expect(lit(tablet).first()).toBeEnabled();
  await save(tablet, 'la-fabrique');
});

test('a child after four lessons', async ({ device }) => {
  const tablet = await device('tablet', { viewport: { width: 1024, height: 1100 } });
  await tablet.goto('./#/follow');
  await protect(tablet);
  await button(tablet, 'Ajouter des enfants').click();
  await tablet.getByLabel('Prénoms ou liste de classe').fill('Inès\nLéon');
  await button(tablet, 'Ajouter 2 enfants').click();
  await prepareLesson(tablet, 'Les causes');
  await tablet.getByLabel('Les enfants touchent ou voient cet écran').uncheck();
  for (const [lesson, story] of STORIES.entries()) {
    await tablet.getByRole('combobox', { name: 'Séance' }).selectOption({ label: 'Les causes' });
    await start(tablet);
    await writeStory(tablet, 'Inès', story);
    await button(tablet, 'Observer le récit').click();
    for (const [place, part] of PARTS.entries()) {
      await mark(tablet, part, MARKS[Math.max(0, Math.min(2, lesson + 1 - (place % 3)))] ?? '');
    }
    await tablet.keyboard.press('Escape');
    await endStory(tablet);
    await tablet.goto('./#/follow');
  }
  await link(tablet, /^Inès/).click();
  await tablet.getByRole('img', { name: /^Mots par histoire/ }).waitFor();
  await save(tablet, 'suivi');
});
