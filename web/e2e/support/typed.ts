import { button, deal, host, join, type Player } from './tale';
import { expect, type Device } from './test';

/** A player of a typed game. */
export class Writer {
  constructor(readonly player: Player) {}

  get page() {
    return this.player.page;
  }

  get field() {
    return this.page.getByRole('textbox', { name: 'La suite du conte' });
  }

  get tale() {
    return this.page.getByRole('region', { name: 'Le conte' });
  }

  /** The words of the page, without the names and cards that are set into it. */
  text() {
    return this.tale.locator('.run').evaluateAll((runs) =>
      runs
        .map((run) => run.textContent)
        .join('')
        .replaceAll('\u00a0', ' '),
    );
  }

  /** A card's label, as it would stand in a sentence. */
  async label(index = 0) {
    return ((await this.player.cards.nth(index).locator('bdi').textContent()) ?? '').toLowerCase();
  }

  /** Key by key. */
  async type(text: string) {
    await this.field.pressSequentially(text);
  }

  async use(action: string | RegExp, index = 0) {
    await this.player.cards.nth(index).click();
    await button(this.page, action).click();
  }

  /** Names the first card in a sentence of its own, and plays it. */
  async play() {
    const before = await this.player.cards.count();
    await this.field.focus();
    await this.page.keyboard.insertText(` Puis on vit ${await this.label()}.`);
    await this.use('Jouer cette carte');
    await expect(this.player.cards).toHaveCount(before - 1);
  }

  async interrupt() {
    await this.use(/on vient d’en parler/);
    await this.player.expectFloor();
  }
}

/** Léa hosts a typed table on a device of this size, and tells first. */
export async function typedTable(device: Device, size: Parameters<Device>[0], guests: string[]) {
  const { host: lea, code } = await host(device, 'Léa', size);
  const players = [lea];
  for (const name of guests) players.push(await join(device, code, name));
  await button(lea.page, /^Par écrit/).click();
  return { code, writers: players.map((player) => new Writer(player)), start: () => deal(lea) };
}

export async function expectText(writers: Writer[], text: string) {
  for (const writer of writers) await expect.poll(() => writer.text()).toBe(text);
}
