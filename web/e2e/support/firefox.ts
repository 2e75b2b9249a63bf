// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.

import { execSync } from 'node:child_process';
import { launch, type ElementHandle, type Page } from 'puppeteer-core';
import { DEFAULT_SEED } from './server';
import { test as base, expect } from './test';

const CONTROLS = 'button, a, label, [role=checkbox]';

/** A window of Firefox, used by what its controls say. */
export class Firefox {
  constructor(readonly page: Page) {}

  /** Waits for a live control whose name matches, and clicks it. */
  async press(name: RegExp, controls = CONTROLS) {
    const found = await this.page.waitForFunction(
      (source, controls) => {
        const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
        const live = within.querySelectorAll(`:is(${controls}):not(:disabled, [aria-disabled=true])`);
        const control = [...live].find((one) =>
          new RegExp(source).test((one.ariaLabel ?? one.textContent).trim()),
        );
        if (!control) return undefined;
        control.scrollIntoView({ block: 'center' });
        // Something may cover it for a moment, or be keeping a double tap off it.
        const { x, y, width, height } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, y + height / 2)) && control;
      },
      { polling: 50 },
      name.source,
      controls,
    );
    await (found as ElementHandle).click();
  }

  async enter(text: string) {
    await this.page.waitForSelector('form input');
    await this.page.type('form input', text);
    await this.page.keyboard.press('Enter');
  }

  count(selector: string) {
    return this.page.$$eval(selector, (all) => all.length);
  }

  text() {
    return this.page.$eval('body', (body) => body.innerText);
  }

  /** As `inspect` does in Chromium, without axe. */
  async inspect(name: string) {
    const shown = 'img:not([loading=lazy])';
    await this.page.$$eval(shown, (images) => Promise.all(images.map((image) => image.decode())));
    if (process.env.SHOTS) await this.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
    const excess = await this.page.$eval('html', (html) => html.scrollWidth - html.clientWidth);
    expect(excess, `${name} fits the screen`).toBe(0);
  }
}

/** Gives the browser's host its seed, which it reads when it is first needed. */
export function seedHost(page: Page, site: string) {
  const stored = JSON.stringify({ seed: DEFAULT_SEED });
  return page.evaluate((key, value) => localStorage.setItem(key, value), `veillee(${site}).test`, stored);
}

export const test = base.extend<{ firefox: Firefox }>({
  firefox: async ({ server, onSite }, use) => {
    const find = 'command -v firefox-esr || command -v firefox';
    const browser = await launch({
      browser: 'firefox',
      executablePath: process.env.FIREFOX ?? execSync(find, { encoding: 'utf8' }).trim(),
      extraPrefsFirefox: {
        'network.dns.localDomains': 'veillee.test',
        'network.proxy.type': 0,
        'intl.accept_languages': 'fr',
        'ui.prefersReducedMotion': 1,
      },
    });
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    await page.goto(server.url);
    if (onSite) await seedHost(page, new URL(server.url).pathname);
    await use(new Firefox(page));
    await browser.close();
    expect(faults).toEqual([]);
  },
});
