import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import * as builder from './support/builder';
import { chapter, openBook } from './support/shelf';
import type { Server } from './support/server';
import { wholeChromium } from './support/chromium';
import { addSeat, button, deal, expectHands, host, join, screen } from './support/tale';
import { becomeOperator } from './support/operator';
import { allowRecording, redFrame, sent, speak, stopButton } from './support/studio';
import { expect, inspect, test, type Device } from './support/test';
import { fakeMicrophone, model, startHub, WORDS } from './support/voice';

test.use({ launchOptions: wholeChromium(...fakeMicrophone()) });

/** The model gives way to everything else on the machine, other tests included. */
const SLOWLY = { timeout: 90_000 };

/** The host's own browser, where a microphone needs no HTTPS. It remembers its tracks, so that one can be unplugged. */
function onLocalhost(device: Device, server: Server, permissions: string[]): Device {
  return async (size) => {
    const page = await device(size, { baseURL: `http://localhost:${server.port}/`, permissions });
    await becomeOperator(page, server);
    await page.goto('./#/');
    await page.evaluate(() => {
      const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      navigator.mediaDevices.getUserMedia = async (wanted) => {
        const stream = await open(wanted);
        addEventListener('unplug', () => stream.getTracks()[0]?.dispatchEvent(new Event('ended')));
        return stream;
      };
    });
    return page;
  };
}

const captions = (page: Page) => page.getByRole('region', { name: 'Le conte' });

test('a spoken tale reaches the captions and the book, and silence passes the turn', async ({
  device,
  server,
}) => {
  await server.stop();
  await server.start('--speech-model', model());
  const { host: ada, code } = await host(onLocalhost(device, server, []), 'Ada');
  const bob = await join(device, code, 'Bob');
  const tv = await screen(device, code);
  await ada.page.getByLabel('Écouter le conte').check();
  await ada.page.getByLabel('Garder les voix').uncheck();
  await expect(ada.page.getByText('La reconnaissance vocale est prête')).toBeVisible();
  await button(ada.page, /^Classique/).click();
  await inspect(ada.page, 'listening-lobby');
  await deal(ada);
  await expect(tv.getByText('les sous-titres, l’hôte doit l’accepter')).toBeVisible();
  await expect(button(tv, 'Ouvrir mon micro')).toBeHidden();
  await inspect(tv, 'listening-tv-waits');
  await inspect(ada.page, 'listening-knock');
  await button(ada.page, 'Accepter').click();
  await button(bob.page, 'Sous-titres').click();
  await expect(button(bob.page, 'Compris')).toBeVisible();
  await expect(bob.cards.last()).toBeInViewport({ ratio: 1 });

  await button(ada.page, 'Ouvrir mon micro').click();
  await button(ada.page, /^Quand je raconte/).click();
  await expect(ada.page.getByRole('dialog').getByText('Le navigateur refuse l’accès au micro')).toBeVisible();
  await inspect(ada.page, 'listening-consent');
  await ada.page.context().grantPermissions(['microphone']);
  await button(ada.page, /^Quand je raconte/).click();
  for (const page of [bob.page, tv]) await expect(page.getByText('Micro d’Ada ouvert')).toBeVisible();
  await tv.locator('.speaking').waitFor();
  await ada.play();

  await expect(ada.page.getByText('Silence…')).toBeVisible(SLOWLY);
  if (process.env.SHOTS) await ada.page.screenshot({ path: `${process.env.SHOTS}/listening-silence.png` });
  await bob.expectFloor();
  await expectHands(tv, [10, 10]);
  for (const page of [bob.page, tv]) {
    await expect(captions(page)).toContainText(WORDS, SLOWLY);
    await expect(captions(page)).toContainText('Ada');
    await expect(captions(page).getByRole('img', { name: /^carte / })).toHaveCount(1, SLOWLY);
  }
  await expect(captions(ada.page)).toBeHidden();
  await expect(ada.page.getByText('Votre micro attend')).toBeVisible();
  await inspect(bob.page, 'listening-phone');
  await inspect(tv, 'listening-tv');

  const stranger = await screen(device, code);
  await expectHands(stranger, [10, 10]);
  await expect(stranger.getByText(WORDS)).toHaveCount(0);
  await button(ada.page, 'Accepter').click();
  await expect(captions(stranger)).toHaveText(await captions(tv).innerText(), { useInnerText: true });
  await stranger.close();

  await button(bob.page, 'Ouvrir mon micro').click();
  await button(bob.page, 'Utiliser le micro de cet appareil').click();
  await expect(bob.page.getByRole('dialog')).toHaveCount(2);
  await inspect(bob.page, 'listening-insecure');
  await bob.page.reload();

  await ada.use(0, /on vient d’en parler/);
  await expect(captions(bob.page).getByRole('img', { name: /^Ada interrompt/ })).toBeVisible();
  await expect(tv.getByText('Micro d’Ada ouvert')).toBeVisible();
  for (const page of [bob.page, tv]) await page.locator('.flash').waitFor({ state: 'detached' });
  await inspect(bob.page, 'listening-interrupt');
  await inspect(tv, 'listening-interrupt-tv');

  await ada.page.evaluate(() => dispatchEvent(new Event('unplug')));
  await expect(ada.page.getByText('Le micro s’est débranché')).toBeVisible();
  await expect(tv.getByText('Aucun micro ouvert')).toBeVisible();

  await button(ada.page, 'Menu').click();
  await button(ada.page, /^Arrêter/).click();
  await button(ada.page, 'Confirmer').click();
  await inspect(bob.page, 'listening-finale');
  await button(bob.page, 'Ouvrir le livre').click();
  await expect(bob.page.getByRole('dialog').getByText(WORDS)).toBeAttached();
});

test('a child’s story is recorded before there is a model, and joins the story once corrected', async ({
  device,
  server,
}) => {
  const hub = await startHub();
  await server.stop();
  server.env = { HF_ENDPOINT: hub.url, NO_PROXY: '127.0.0.1', no_proxy: '127.0.0.1' };
  await server.start();
  const adult = await onLocalhost(device, server, ['microphone'])('tablet');
  await builder.setUp(adult, ['Léa'], 'Cartes surprises', 'Sans échange');
  const lea = await device('phone');
  await lea.goto(`./${new URL(adult.url()).hash}`);
  await button(adult.getByRole('group', { name: /^Appareil/ }), /Léa/).click();
  await builder.start(adult);
  await expect(builder.banner(adult)).toContainText('Léa, raconte');

  await allowRecording(adult);
  await speak(adult, 5);
  await expect(redFrame(lea)).toBeVisible();
  await expect(adult.getByRole('radio', { name: /^Moyen/ })).toBeHidden();
  await builder.tool(adult, /^Passer/);
  await expect(redFrame(lea), 'a recording ends with its story').toBeHidden();
  await sent(adult);

  const openModels = async () => {
    await button(adult, 'Outils de l’adulte').press('Enter');
    await adult.getByText('Écrire ce qui est dit').click();
  };
  await openModels();
  await adult.getByRole('radio', { name: /^Moyen/ }).check();
  await inspect(adult, 'listening-model');
  await button(adult, /^Télécharger \(29\d\sMo/).click();
  await expect(adult.getByText('Le téléchargement s’est interrompu')).toBeVisible();
  await expect(adult.getByText(/Téléchargement\s: 4\d\sMo sur 29/)).toBeVisible();

  await adult.reload();
  hub.broken = false;
  await openModels();
  await button(adult, 'Reprendre le téléchargement').click();
  await adult.getByText('La reconnaissance vocale est prête').waitFor(SLOWLY);
  await button(builder.sheet(adult), 'Fermer').click();
  await button(adult, 'Brouillon de Léa').waitFor();
  await inspect(adult, 'listening-gallery');
  await button(adult, /^Écrire l’histoire de Léa/).click();
  const passage = adult.getByRole('textbox', { name: 'Passage 1' });
  await expect(passage).toHaveValue(WORDS, SLOWLY);
  expect(hub.resumedFrom).toBeGreaterThan(30_000_000);
  hub.close();

  await button(adult, 'Réécouter le passage 1').click();
  await expect
    .poll(() => adult.locator('audio').evaluate((audio: HTMLAudioElement) => audio.played.length))
    .toBe(1);
  const download = adult.waitForEvent('download');
  await adult.getByRole('link', { name: 'Télécharger le son' }).click();
  const sound = readFileSync(await (await download).path());
  expect([sound.toString('latin1', 8, 12), sound.readUInt32LE(40)]).toEqual(['WAVE', sound.length - 44]);
  expect(sound.length).toBeGreaterThan(2 * 32_000);

  const story = adult.getByRole('textbox', { name: /histoire de Léa/i });
  await expect(story).toHaveValue('');
  await expect(lea.getByText(WORDS)).toBeHidden();
  await button(adult, /^C’est corrigé/).waitFor(SLOWLY);
  await inspect(adult, 'listening-draft');
  await adult.setViewportSize({ width: 768, height: 1024 });
  await inspect(adult, 'listening-draft-upright');
  await adult.setViewportSize({ width: 360, height: 640 });
  await passage.fill('Le dragon a perdu son numéro.');
  await inspect(adult, 'listening-draft-phone');
  await button(adult, /^C’est corrigé/).click();
  await expect(story).toHaveValue(/^Le dragon a perdu son numéro\./);
  await expect(adult.getByText('Enregistré')).toBeVisible();
  await adult.reload();
  await expect(adult.getByText(/^Le dragon/)).toBeVisible();
  await expect(button(adult, 'Écouter la voix de Léa'), 'the sound stays').toBeVisible();
  await expect(button(adult, 'Brouillon de Léa')).toBeHidden();
});

test('recordings join their story from the gallery, after a new game, and from another table', async ({
  device,
  server,
}) => {
  await server.stop();
  await server.start('--speech-model', model());
  const adult = await onLocalhost(device, server, ['microphone'])('tablet');
  const names = ['Léa', 'Tom', 'Zoé'];
  await builder.setUp(adult, names, 'Cartes surprises', 'Sans échange');
  await builder.start(adult);
  await allowRecording(adult);
  for (const name of names) {
    await expect(builder.banner(adult)).toContainText(`${name}, raconte`);
    await speak(adult, 4);
    await stopButton(adult).click();
    await sent(adult);
    await builder.tool(adult, /^Passer/);
  }
  await button(adult, 'Brouillon de Zoé').waitFor();

  async function accept(name: string) {
    await button(adult, `Brouillon de ${name}`).click();
    await button(adult, /^C’est corrigé/).waitFor(SLOWLY);
    await adult.getByRole('textbox', { name: 'Passage 1' }).fill(`Le dragon de ${name} vole.`);
    await button(adult, /^C’est corrigé/).click();
    await expect(adult.getByRole('dialog')).toHaveCount(0);
  }

  await accept('Léa');
  await button(adult, 'Rejouer').click();
  await builder.start(adult);
  await builder.tool(adult, 'Arrêter la partie');
  await button(adult, 'Oui, continuer').click();
  await accept('Tom');
  await adult.goto('./#/');
  await builder.setUp(adult, []);
  await accept('Zoé');

  await openBook(adult);
  for (const name of names) await expect(chapter(adult, name)).toContainText(`Le dragon de ${name} vole.`);
});

test('a recorded tale gets its captions from the same microphone, and its book has both', async ({
  device,
  server,
}) => {
  await server.stop();
  await server.start('--speech-model', model());
  const { host: ada } = await host(onLocalhost(device, server, ['microphone']), 'Ada');
  const { page } = ada;
  await addSeat(page, 'Bob');
  await page.getByLabel('Écouter le conte').check();
  await deal(Object.assign(ada, { sharesPhone: true }));
  await button(page, /^Enregistrer$/).click();
  await button(page, /^Pour toute la table/).click();
  await button(page, 'Sous-titres').click();
  await expect(captions(page)).toContainText(WORDS, SLOWLY);
  await ada.play();
  // Until its card has joined them, the words may be only a first guess.
  await expect(captions(page).getByRole('img', { name: /^carte / })).toHaveCount(1, SLOWLY);
  await inspect(page, 'listening-recorded');

  await button(page, 'Menu').click();
  await button(page, /^Arrêter la partie/).click();
  await button(page, 'Confirmer').click();
  await button(page, 'Ouvrir le livre').click();
  await button(page, 'Écrire ou corriger').click();
  await expect(page.getByLabel(/^Texte\s: Ada/).first()).toHaveValue(WORDS, SLOWLY);
  await expect(button(page.locator('[data-spot^="told:"]').first(), 'Écouter la voix')).toBeVisible();
});
