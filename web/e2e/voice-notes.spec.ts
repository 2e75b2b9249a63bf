import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { button, sheet } from './support/builder';
import { link } from './support/follow';
import { backdate, firstLesson } from './support/progress';
import { openBook, upload } from './support/shelf';
import { expect, inspect, SIZES, test } from './support/test';
import { wav } from './support/wav';

test.use({ https: true });

const chirp = (name: string) =>
  readFileSync(new URL(`../../crates/speech/tests/speech/chirps/${name}`, import.meta.url));
/** A wavering tone, so that no part of it passes for a room's hum. */
const tone = (seconds: number) =>
  wav(8000, seconds, (time) => 0.3 * Math.sin(2000 * time) * Math.abs(Math.sin(6 * time)));
const attach = (within: Page | Locator, bytes: Buffer) =>
  upload(within, 'Joindre une note vocale', 'note', bytes);
const stories = (page: Page) => page.getByRole('list', { name: 'Ses histoires' }).getByRole('button');
const position = async (within: Locator) => Number(await within.getByRole('slider').inputValue());

test('voice notes join a story and its pages, and keys drive them while the adult types @one-device', async ({
  device,
  server,
  onSite,
}) => {
  const page = await device('tablet');
  await firstLesson(page, ['Léa', 'Tom']);
  if (!onSite) backdate(server, 'Léa', 1);
  await link(page, /^Léa/).click();
  await stories(page).first().click();
  const story = sheet(page);
  await story.getByText('Ajouter sa voix').click();
  for (const [bytes, words] of [
    [Buffer.from('Il était une fois.\n'.repeat(50)), 'n’est pas un enregistrement'],
    [Buffer.alloc(0), 'Ce fichier est vide'],
    [wav(8000, 2, () => 0), 'On n’entend rien'],
    [wav(4000, 902, () => 0), 'plus de 15'],
    [chirp('stereo.m4a').subarray(0, 2000), /abîmé|pas un enregistrement/],
  ] as const) {
    await attach(story, bytes);
    await expect(story.getByRole('alert').filter({ hasText: words })).toBeVisible();
  }

  await story.getByLabel('Pour', { exact: true }).selectOption({ index: 1 });
  const kinds = ['message.opus', 'surround.opus', 'chromium.webm', 'firefox.webm', 'firefox.ogg'];
  for (const [count, name] of [...kinds, 'stereo.m4a', 'stereo.mp3'].entries()) {
    await attach(story, chirp(name));
    await expect(story.getByText(`Les enregistrements (${count + 1})`), name).toBeVisible();
  }
  await story.getByLabel('Pour', { exact: true }).selectOption({ index: 0 });
  await attach(story, tone(50));
  await expect(story.getByText(/^Toute l’histoire · 0:50/)).toBeVisible();
  await inspect(page, 'notes-attached');
  await story.getByText('Les enregistrements (8)').click();

  const field = story.getByRole('textbox', { name: /^Ajouter du texte/ });
  await story.getByRole('slider').fill('20');
  await field.fill('Le loup');
  await field.press('Control+k');
  await expect.poll(() => position(story)).toBeGreaterThan(20.2);
  await field.press('Control+k');
  await expect(button(story, 'Écouter')).toBeVisible();
  const paused = await position(story);
  await field.press('Control+j');
  expect(await position(story)).toBeCloseTo(paused - 5);
  await page.keyboard.type(' dort.');
  await expect(field).toHaveValue('Le loup dort.');
  await story.getByRole('slider').fill('49.5');
  await button(story, 'Écouter').click();
  await expect.poll(() => position(story), 'it runs on into the next recording').toBeGreaterThan(50.5);
  await page.setViewportSize(SIZES.phone.viewport);
  await inspect(page, 'notes-transcribing-phone');
  await page.setViewportSize(SIZES.tablet.viewport);
  await button(story, 'Fermer').click();

  if (!onSite) {
    await stories(page).last().click();
    await story.getByText('Ajouter sa voix').click();
    await attach(story, tone(30));
    await story.getByText('Les enregistrements (1)').waitFor();
    await button(story, 'Fermer').click();
    const [september, june] = [page.getByRole('article').first(), page.getByRole('article').last()];
    await expect(september).toContainText('0:00 / 0:30');
    await button(september, 'Écouter').click();
    await expect.poll(() => position(september)).toBeGreaterThan(0);
    await button(june, 'Écouter').click();
    await expect(button(june, 'Pause')).toBeVisible();
    await expect(button(september, 'Écouter'), 'one is heard at a time').toBeVisible();
    await inspect(page, 'notes-side-by-side');
  }

  await openBook(page);
  await button(page, 'Écrire ou corriger').click();
  const ending = page.locator('[data-spot="ending"]').last();
  await expect(button(ending, /^Écouter/)).toBeHidden();
  await attach(ending, chirp('stereo.opus'));
  await expect(button(ending, /^Écouter/)).toBeVisible();
  await inspect(page, 'notes-in-a-book');
});
