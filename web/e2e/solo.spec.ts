import type { Page } from '@playwright/test';
import { lagging } from './support/lag';
import { button, host, Player } from './support/tale';
import { expect, inspect, test } from './support/test';
import { Writer } from './support/typed';
import { overhear, type Passing } from './support/wire';

const ME = 0;
/** Mentions much, so that some card in some computer's hand is bound to be named. */
const BAIT = [
  'Le roi, la reine, le prince et la princesse virent un loup, un géant, une fée, un chat et un dragon.',
  'Dans la forêt, sur la montagne, près de la rivière, il y avait un palais, une tour, un pont et un jardin.',
  'On y trouva une épée, une couronne, un anneau, une clé, un livre, un miroir, un trésor et un bateau.',
  'Il y eut un voyage, un mariage, un combat, une tempête, une fête, un rêve, une promesse et un piège.',
  'Le berger était triste, pauvre, affamé et blessé, mais la sorcière était riche, rusée et méchante.',
];

/** Slips short clocks in before the deal, so that the game is not spent waiting for them. */
function shortenClocks(): void {
  const durations = { beat: 100, family: 1000, objection: 1500, vote: 5000, ending: 60_000 };
  const waits = { discard: 60_000, absence: 60_000, silence: 60_000, spoken_silence: 60_000, grace: 5000 };
  const settings = {
    ...{ two_endings: 'nobody', trade_ending: false, slowest_starts: false, silence_clock: false },
    durations: { ...durations, ...waits },
  };
  const command = { type: 'command', id: 'clocks', command: { tale: { type: 'set_settings', settings } } };
  addEventListener('wire-out', (event) => {
    const { text, pass } = (event as Passing).detail;
    if (text.includes('"start"')) pass(JSON.stringify(command));
  });
}

/** The seats whose interrupts have stood, from what the server tells this page. */
async function interrupters(page: Page): Promise<Set<number>> {
  const seats = new Set<number>();
  let cutShort: number | undefined;
  await overhear(page, (message) => {
    for (const item of message.type === 'state' ? message.news : []) {
      const news = 'tale' in item ? item.tale : undefined;
      if (news?.type === 'interrupted') cutShort = news.teller;
      if (news?.type === 'interrupt_stood' && [news.seat, cutShort].includes(ME)) seats.add(news.seat);
    }
  });
  return seats;
}

test('from the home page through a whole solo game to the storybook @one-device', async ({
  device,
  server,
}) => {
  const page = await device('phone');
  const stood = await interrupters(page);
  const withPageStill = await lagging(page);
  await page.addInitScript(shortenClocks);
  await page.reload();
  const me = new Writer(new Player(page, 'Plume'));
  await button(page, 'Jouer en solo').waitFor();
  await inspect(page, 'solo-home');

  const tap = (name: string | RegExp) => button(page, name).first().click();
  const write = (words: string) => me.field.focus().then(() => page.keyboard.insertText(` ${words}`));

  await test.step('one tap deals, the player opens, and a computer takes it up', async () => {
    await button(page, 'Jouer en solo').click();
    await expect(me.player.cards).toHaveCount(8);
    await expect(page.getByRole('img', { name: 'ordinateur' })).toHaveCount(2);
    await expect(page.getByText('À vous d’ouvrir')).toBeVisible();
    await write('Il était une fois un kangourou nommé Zébulon.');
    await tap('Passer');
    await tap('Je passe');
    await expect.poll(() => me.text()).toMatch(/Zébulon\. .*Zébulon/);
    await inspect(page, 'solo-listening');
  });

  await test.step('the tellers go on after a restart', async () => {
    await server.stop();
    await server.start('--teller-pace', '100');
    await page.reload();
    await expect.poll(() => me.text()).toMatch(/Zébulon\. .*\?/);
  });

  const glowing = me.player.cards.filter({ hasText: 'mentionnée' }).first();
  const question = button(page, /^(Bravo|Tout garder)/);
  const floor = page.getByRole('button', { name: 'Passer', exact: true, disabled: false });
  const book = button(page, 'Ouvrir le livre');
  let baits = 0;

  async function tell(): Promise<void> {
    if (![...stood].some((seat) => seat !== ME)) {
      await write(BAIT[baits++ % BAIT.length] ?? '');
    } else if (!stood.has(ME)) {
      // The tellers take up what a player brings in, and so name these cards.
      await write(`On vit ${await me.label(0)}, puis ${await me.label(1)}, puis ${await me.label(2)}.`);
      await tap('Passer');
      await tap('Je passe');
    } else if ((await me.player.cards.count()) > 0) {
      await write(`Puis on vit ${await me.label()}.`);
      await me.use('Jouer cette carte');
    } else {
      await tap(/^Jouer mon dénouement./);
      await tap('Jouer mon dénouement');
    }
  }

  async function move(): Promise<void> {
    if (await question.isVisible()) return question.click();
    if (await floor.isVisible()) return tell();
    if (stood.has(ME) || !(await glowing.isVisible())) return;
    await glowing.click();
    const interrupt = button(page, /on vient d’en parler/);
    await ((await interrupt.isVisible()) ? interrupt.click() : tap('Reposer la carte'));
  }

  await test.step('the game is played out, with an interrupt each way', async () => {
    while (!(await book.isVisible())) {
      const due = book.or(question).or(floor);
      await (stood.has(ME) ? due : due.or(glowing)).first().waitFor({ timeout: 60_000 });
      await withPageStill(move);
    }
    expect(stood).toContain(ME);
    expect(stood.size).toBeGreaterThan(1);
    await inspect(page, 'solo-finale');
    const heard = await page.evaluate(() =>
      Object.entries(localStorage).find(([key]) => key.endsWith('.heard')),
    );
    expect(heard?.[1]).toMatch(/^\[(\d+,){3}/);
  });

  await test.step('the storybook holds the tale', async () => {
    await book.click();
    await expect(page.getByRole('dialog')).toContainText('un kangourou nommé Zébulon');
    await expect(page.getByRole('dialog')).toContainText('(ordinateur)');
    await inspect(page, 'solo-book');
  });
});

test('a host adds a teller to a typed table, and is told of a language model', async ({ device, server }) => {
  await server.stop();
  // No game is dealt here, so nothing is ever asked of this address.
  await server.start('--model-url', `http://127.0.0.1:${server.port}/v1`);
  const { page } = (await host(device, 'Léa')).host;
  await expect(button(page, 'Ajouter un conteur')).toBeHidden();
  await button(page, /^Par écrit/).click();
  await button(page, 'Redoutable').click();
  await button(page, 'Ajouter un conteur').click();
  await expect(page.getByText('ordinateur · redoutable')).toBeVisible();
  await expect(page.getByRole('note')).toContainText('modèle de langue');
  await inspect(page, 'solo-lobby');
  await button(page, /^À voix haute/).click();
  await expect(page.getByText(/ne jouent que par écrit/).first()).toBeVisible();
});
