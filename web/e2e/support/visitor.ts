// A browser that Playwright does not drive, used by what its controls say.

import { expect } from './test';

const CONTROLS = 'button, a, label, [role=checkbox]';
const HAND = '[aria-label="Votre main"] button';
export type Finder = (...texts: string[]) => Promise<Element | null>;
const ON_BOARD = '[aria-label^="Plateau"] [data-card]';

async function liveControl(source: string, controls: string) {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const live = within.querySelectorAll(`:is(${controls}):not(:disabled, [aria-disabled=true])`);
  const control = [...live].find((one) => new RegExp(source).test((one.ariaLabel ?? one.textContent).trim()));
  if (!control) return null;
  control.scrollIntoView({ block: 'center' });
  const place = () => JSON.stringify(control.getBoundingClientRect());
  const [before, { x, y, width, height }] = [place(), control.getBoundingClientRect()];
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  // It may be on its way in, something may cover it for a moment, or be keeping a double tap off it.
  const isThere = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return isThere && place() === before && control.ariaDisabled !== 'true' ? control : null;
}

export abstract class Visitor {
  abstract run<T>(script: (...texts: string[]) => T, ...texts: string[]): Promise<Awaited<T>>;
  /** Waits until `find` gives an element in the page, and clicks it. */
  protected abstract click(find: Finder, ...texts: string[]): Promise<void>;
  /** Types in a field, and presses Enter. */
  protected abstract submit(field: string, text: string): Promise<void>;
  protected abstract photograph(path: string): Promise<unknown>;

  press(name: RegExp, controls = CONTROLS) {
    return this.click(liveControl, name.source, controls);
  }

  async enter(text: string, field = 'form input') {
    await expect.poll(() => this.count(field)).toBeGreaterThan(0);
    await this.submit(field, text);
  }

  count(selector: string) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  has(selector: string, count = 1) {
    return expect.poll(() => this.count(selector), { message: selector, intervals: [50] }).toBe(count);
  }

  sees(text: string) {
    return expect.poll(() => this.run(() => document.body.innerText), { intervals: [50] }).toContain(text);
  }

  /** As `inspect` does in Chromium, without axe. */
  async inspect(name: string) {
    const excess = await this.run(async () => {
      const shown = document.querySelectorAll<HTMLImageElement>('img:not([loading=lazy])');
      await Promise.all([...shown].map((image) => image.decode()));
      // Not those that loop, nor a clock's.
      const ending = document
        .getAnimations()
        .filter((one) => Number(one.effect?.getComputedTiming().endTime) < 3000);
      await Promise.allSettled(ending.map((one) => one.finished));
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      return document.documentElement.scrollWidth - document.documentElement.clientWidth;
    });
    if (process.env.SHOTS) await this.photograph(`${process.env.SHOTS}/${name}.png`);
    expect(excess, `${name} fits the screen`).toBe(0);
  }

  /** In Le Conte, plays a whole hand of ten cards, and then the ending. */
  async playOut() {
    for (let left = 10; left > 0; left--) {
      await this.press(/./, HAND);
      await this.press(/^Jouer cette carte/);
      await this.has(HAND, left - 1);
    }
    await this.press(/^Jouer mon dénouement/);
    await this.press(/^Jouer mon dénouement/, 'dialog button');
  }

  /** From the home page to a child's full board. */
  async gather(name: string) {
    await this.press(/^Jouer avec des enfants/);
    await this.sees('Qui joue');
    await this.enter(name);
    await this.has(`[aria-label="Retirer ${name}"]`);
    await this.press(/Dans l’ordre/);
    const chosen = () => [...document.querySelectorAll('label:has(:checked)')].map((one) => one.textContent);
    await expect.poll(async () => (await this.run(chosen)).join()).toContain('Dans l’ordre');
    await this.press(/^Jouer\s!/);
    for (let taken = 1; taken <= 5; taken++) {
      await this.press(/tu peux la choisir/);
      await this.press(/^Je la prends/);
      await this.has(ON_BOARD, taken);
    }
  }

  /** From their story to the gallery. */
  async endStory() {
    await this.press(/^Choisir l’émotion/);
    await this.press(/La joie/);
    await this.press(/^Fin\s!/);
    await this.has('article');
  }
}
