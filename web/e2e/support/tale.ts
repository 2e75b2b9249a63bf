import type { Page } from '@playwright/test';
import { button } from './button';
import { expect, type Device } from './test';

export { button };

/** Someone at a table of Le Conte, playing through the page as a person would. */
export class Player {
  constructor(
    readonly page: Page,
    readonly name: string,
    readonly sharesPhone = false,
  ) {}

  get cards() {
    return this.page.getByRole('list', { name: 'Votre main' }).getByRole('button');
  }

  /** Opens this player's hand, if it is covered. */
  async look() {
    if (!this.sharesPhone) return;
    const [cover, open] = [
      button(this.page, /· Cacher$/),
      button(this.page, new RegExp(`^Main d.+${this.name}$`)),
    ];
    await cover.or(open).waitFor();
    // In one step, since a hand also closes by itself at the end of its turn.
    await cover.evaluateAll((found: HTMLElement[]) => found[0]?.click());
    await open.click();
  }

  /** The family of each card in the hand, and whether it is an interrupt card. */
  async hand() {
    await this.look();
    const addresses = await this.cards
      .locator('img')
      .evaluateAll((images) => images.map((image) => image.getAttribute('src')?.split('#').at(-1) ?? ''));
    return addresses.map((address) => ({
      address,
      family: /tale\/(\w+)\//.exec(address)?.[1],
      interrupt: address.includes('/interrupt'),
    }));
  }

  /** Taps a card, then its button. */
  async use(index: number, action: string | RegExp) {
    await this.look();
    const before = await this.cards.count();
    await this.cards.nth(index).click();
    await button(this.page.getByRole('dialog'), action).click();
    await expect(this.cards).toHaveCount(before - 1);
  }

  play(index = 0) {
    return this.use(index, 'Jouer cette carte');
  }

  /** Slides a card with a finger, through these offsets from where it lay. */
  async slide(
    index: number,
    path = [
      [0, -40],
      [0, -110],
    ],
    beforeLettingGo?: () => Promise<unknown>,
  ) {
    await this.look();
    await this.cards.nth(index).hover();
    const box = await this.cards.nth(index).boundingBox();
    if (!box) throw new Error('the card is not on the screen');
    const at = ([x, y]: number[]) => [{ x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y }];
    const touch = await this.page.context().newCDPSession(this.page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at([0, 0]) });
    for (const offset of path)
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(offset) });
    await beforeLettingGo?.();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await touch.detach();
  }

  /** Answers the question that is before the table. */
  answer(label: string | RegExp) {
    return button(this.page.getByRole('group', { name: this.name, exact: true }), label).click();
  }

  async pass() {
    await this.look();
    await button(this.page, 'Passer').click();
    await button(this.page, 'Je passe').click();
    await button(this.page, 'Tout garder').waitFor();
  }

  async challenge(reason: string) {
    await this.look();
    await button(this.page, 'Contester le récit').click();
    await button(this.page.getByRole('dialog'), reason).click();
  }

  async playEnding() {
    await this.look();
    await button(this.page, /^Jouer mon dénouement/)
      .first()
      .click();
    await button(this.page.getByRole('dialog'), 'Jouer mon dénouement').click();
  }

  /** Plays every story card, then the ending. */
  async playOut() {
    await this.look();
    for (let left = await this.cards.count(); left > 0; left--) await this.play();
    await this.playEnding();
  }

  async expectFloor() {
    const words = this.sharesPhone ? `${this.name} raconte` : /À (vous|toi) de raconter/;
    await expect(this.page.getByRole('heading', { level: 1 })).toContainText(words);
  }
}

export async function host(device: Device, name: string, size: Parameters<Device>[0] = 'phone') {
  const page = await device(size);
  await page.getByRole('textbox', { name: 'Votre prénom' }).fill(name);
  await button(page, 'Ouvrir une table').click();
  await page.getByRole('heading', { name: 'Autour de la table' }).waitFor();
  return { host: new Player(page, name), code: page.url().split('/').at(-1) ?? '' };
}

export async function join(device: Device, code: string, name: string) {
  const page = await device('phone');
  await page.goto(`./#/t/${code}`);
  await page.getByRole('heading', { name: 'Prenez place' }).waitFor();
  await page.getByRole('textbox', { name: 'Votre prénom' }).fill(name);
  await button(page, 'S’asseoir').click();
  await page.getByRole('heading', { name: 'Prenez place' }).waitFor({ state: 'hidden' });
  return new Player(page, name);
}

export async function addSeat(page: Page, name: string) {
  await button(page, 'Ajouter quelqu’un sur cet appareil').click();
  await page.getByRole('textbox', { name: 'Son prénom' }).fill(name);
  await button(page, 'Ajouter').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  return new Player(page, name, true);
}

/** A television, which is admitted if its `host` is given. */
export async function screen(device: Device, code: string, host?: Player) {
  const page = await device('tv');
  await page.goto(`./#/t/${code}/screen`);
  await page.getByTestId('code').waitFor();
  if (host) await button(host.page, 'Accepter').click();
  return page;
}

/** A short beat, and clocks too long for a slow machine to run out. Outside a `family`, they show, and phones vote. */
export async function setPace(page: Page, seconds: Record<string, number> = {}, family = false) {
  const adjust = button(page, 'Régler le rythme sur mesure');
  if (!(await adjust.isVisible())) await page.getByText('Variantes et durées').click();
  await adjust.click();
  await page.getByLabel('Voter à main levée').setChecked(family);
  await page.getByLabel('Montrer les comptes à rebours').setChecked(!family);
  const durations = {
    'Pause après une carte': 0.1,
    'Jouer une carte Interruption': 600,
    'Contester une interruption': 600,
    Voter: 600,
    'Contester un dénouement': 600,
    'Défausser après avoir passé': 600,
    ...seconds,
  };
  for (const [name, value] of Object.entries(durations)) {
    await page.getByRole('spinbutton', { name, exact: true }).fill(String(value));
    await page.keyboard.press('Tab');
  }
  await button(page.getByRole('dialog'), 'Fermer').click();
}

/** The host sets that pace, deals, and tells first. */
export async function deal(host: Player, seconds: Record<string, number> = {}, family = false) {
  const { page } = host;
  await setPace(page, seconds, family);
  await page.getByLabel('Qui commence').selectOption({ label: host.name });
  await button(page, 'Distribuer les cartes').click();
  await host.expectFloor();
}

/** Waits until a page shows these hand sizes, in the order of the circle. */
export async function expectHands(page: Page, sizes: number[]) {
  await expect(page.getByRole('list', { name: 'Autour de la table' }).locator('li > b')).toHaveText(
    sizes.map(String),
  );
}

export async function markYoung(
  page: Page,
  name: string,
  partner?: string,
  beforeClosing?: () => Promise<unknown>,
) {
  await button(page, new RegExp(`^Options.+${name}$`)).click();
  await page.getByRole('checkbox', { name: 'Jeune enfant' }).check();
  await page.getByLabel('Cartes en main').selectOption('3');
  await expect(page.getByLabel('Cartes en main')).toHaveValue('3');
  if (partner) await page.getByLabel('Qui voit sa main').selectOption({ label: partner });
  await beforeClosing?.();
  await button(page.getByRole('dialog'), 'Fermer').click();
}
