import { writeFileSync } from 'node:fs';
import { readDatabase } from './support/drafts';
import { joinAndWin } from './support/guest';
import { textOfPdf } from './support/shelf';
import { expect } from './support/test';
import { test } from './support/webkit';

test('WebKit joins a tale over plain HTTP, as an iPhone does, and wins it', async ({
  device,
  server,
  webkit,
}) => {
  await webkit.resize(390, 760);
  // This is loopback, though WebKit does not take it for that.
  await webkit.open(`http://[::ffff:7f00:1]:${server.port}/`);
  expect(await webkit.run(() => isSecureContext)).toBe(false);
  await webkit.press(/Français/);
  await joinAndWin(webkit, device, 'webkit-hand');
});

test('WebKit is passed round for a tale, to its ending @one-device', async ({ webkit, onSite }) => {
  await webkit.resize(1024, 800);
  await webkit.enter('Ana', 'input[autocomplete=given-name]');
  await webkit.press(/^Ajouter quelqu’un/);
  await webkit.enter('Ben', 'dialog input');
  await webkit.has('dialog[open]', 0);
  await webkit.press(/^Distribuer les cartes/);
  await webkit.sees('raconte');
  await webkit.open();
  await webkit.sees('raconte');
  const teller = /Ana|Ben/.exec(await webkit.run(() => document.querySelector('h1')?.innerText ?? ''))?.[0];
  await webkit.press(new RegExp(`^Main d.+${teller}$`));
  await webkit.inspect(`webkit-shared-${onSite}`);
  await webkit.playOut();
  await webkit.press(/^Bravo/);
  await webkit.sees(`${teller} l’emporte`);
});

test('WebKit plays La Fabrique, records the story, hears it in the book and exports it @one-device', async ({
  webkit,
  onSite,
}, info) => {
  await webkit.resize(1024, 800);
  await webkit.gather('Léa');
  await webkit.inspect(`webkit-board-${onSite}`);
  await webkit.press(/^Place aux histoires/);
  await webkit.sees('Léa, raconte');
  await webkit.open();
  await webkit.press(/^Enregistrer les voix/);
  await webkit.press(/^Enregistrer$/);
  await webkit.sees('On enregistre');
  const secondsTaken = async () => (await webkit.run(readDatabase, 'takes')).sound / 16_000;
  await expect.poll(secondsTaken).toBeGreaterThan(2);
  await webkit.inspect(`webkit-recording-${onSite}`);
  await webkit.press(/^Arrêter l’enregistrement/);
  await expect.poll(secondsTaken).toBe(0);
  await webkit.press(/./, '[aria-label="Les cartes de l’histoire"] li:last-child button');
  await webkit.endStory();

  await webkit.has('[aria-label="Écouter la voix de Léa"]');
  await webkit.press(/^Ouvrir le livre/);
  await webkit.has('.page.shown');
  await webkit.inspect(`webkit-book-${onSite}`);
  await webkit.press(/^Envoyer ou imprimer/);
  const book = await webkit.saved(/^Livre qui parle/);
  expect(book.name).toMatch(/\.html$/);
  const voice = /data:audio\/mpeg;base64,([^"]+)/.exec(book.bytes.toString())?.[1] ?? '';
  const seconds = await webkit.run(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return (await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.buffer)).duration;
  }, voice);
  expect(seconds).toBeGreaterThan(0.3);

  await webkit.press(/^Envoyer ou imprimer/);
  writeFileSync(info.outputPath('book.pdf'), (await webkit.saved(/PDF/)).bytes);
  expect(textOfPdf(info.outputPath('book.pdf'))).toContain('Léa');
});
