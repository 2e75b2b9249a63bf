// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.

import { execSync } from 'node:child_process';
import { launch, type ElementHandle, type Page } from 'puppeteer-core';
import { seedHost } from './site';
import { test as base, expect } from './test';
import { Visitor, type Finder } from './visitor';

export class Firefox extends Visitor {
  constructor(readonly page: Page) {
    super();
  }

  run<T>(script: (...texts: string[]) => T, ...texts: string[]) {
    return this.page.evaluate(script, ...texts);
  }

  protected async click(find: Finder, ...texts: string[]) {
    await ((await this.page.waitForFunction(find, { polling: 50 }, ...texts)) as ElementHandle).click();
  }

  protected async submit(field: string, text: string) {
    await this.page.type(field, text);
    await this.page.keyboard.press('Enter');
  }

  protected photograph(path: string) {
    return this.page.screenshot({ path });
  }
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
    const firefox = new Firefox(await browser.newPage());
    const faults: string[] = [];
    firefox.page.on('pageerror', (error) => faults.push(String(error)));
    await firefox.page.goto(server.url);
    if (onSite) await seedHost(firefox, new URL(server.url).pathname);
    await use(firefox);
    await browser.close();
    expect(faults).toEqual([]);
  },
});
