// Safari's engine, as Debian builds it for GTK, on a screen of its own.

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import { freePort } from './port';
import { seedHost } from './site';
import { test as base, expect } from './test';
import { Visitor, type Finder } from './visitor';

const PATIENCE = 15_000;
/** Its microphone is then a mock, which beeps. */
const FLAGS = ['--automation', '--enable-media-stream=true', '--enable-mock-capture-devices=true'];

export class WebKit extends Visitor {
  constructor(readonly driver: WebDriver) {
    super();
  }

  /** The page's faults, and the files that it saves, are noted from here on. */
  async open(url?: string) {
    await (url ? this.driver.get(url) : this.driver.navigate().refresh());
    await this.run(() => {
      const fault = (text: unknown) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${text}\n`);
      addEventListener('error', ({ message }) => fault(message));
      addEventListener('unhandledrejection', ({ reason }) => fault(reason));
      addEventListener('securitypolicyviolation', ({ violatedDirective }) => fault(violatedDirective));
      // Saving would open a window that no driver can answer.
      const [blobs, { createObjectURL }] = [new Map<string, unknown>(), URL];
      URL.createObjectURL = (blob) => [...blobs.set(createObjectURL(blob), blob).keys()].at(-1) ?? '';
      HTMLAnchorElement.prototype.click = function () {
        Object.assign(window, { saved: { name: this.download, blob: blobs.get(this.href) } });
      };
    });
  }

  async resize(width: number, height: number) {
    await this.driver.manage().window().setRect({ width, height });
  }

  /** The file that pressing this control saves. */
  async saved(control: RegExp) {
    await this.run(() => Reflect.deleteProperty(window, 'saved'));
    await this.press(control);
    await this.driver.wait(() => this.run(() => 'saved' in window), 4 * PATIENCE);
    const { name, url } = await this.run(async () => {
      const { name, blob } = Reflect.get(window, 'saved') as { name: string; blob: Blob };
      const reader = new FileReader();
      await new Promise((loaded) => ((reader.onload = loaded), reader.readAsDataURL(blob)));
      return { name, url: String(reader.result) };
    });
    return { name, bytes: Buffer.from(url.slice(url.indexOf(',') + 1), 'base64') };
  }

  run<T>(script: (...texts: string[]) => T, ...texts: string[]) {
    return this.driver.executeScript<Awaited<T>>(script, ...texts);
  }

  protected async click(find: Finder, ...texts: string[]) {
    const clicked = async () => {
      const found = await this.driver.executeScript<WebElement | null>(find, ...texts);
      // The driver clicks nothing that has been covered or replaced since it was found.
      return found?.click().then(
        () => true,
        (error: Error) => (/Intercepted|Stale/.test(error.name) ? false : Promise.reject(error)),
      );
    };
    await this.driver.wait(clicked, PATIENCE, `no ${texts[0]}`, 50);
  }

  protected submit(field: string, text: string) {
    return this.driver.findElement(By.css(field)).sendKeys(text, Key.ENTER);
  }

  protected async photograph(path: string) {
    writeFileSync(path, await this.driver.takeScreenshot(), 'base64');
  }
}

async function end(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}

export const test = base.extend<{ webkit: WebKit }>({
  webkit: async ({ server, onSite }, use, info) => {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1000x24', '-nolisten', 'tcp']);
    const [[display], port] = await Promise.all([once(screen.stdout, 'data'), freePort()]);
    const home = mkdtempSync(join(tmpdir(), 'webkit-'));
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}` };
    const service = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect.poll(() => fetch(`${address}/status`).then(({ ok }) => ok, String)).toBe(true);
      const driver = await new Builder()
        .usingServer(address)
        .withCapabilities({ browserName: 'MiniBrowser', 'webkitgtk:browserOptions': { args: FLAGS } })
        .build();
      try {
        const webkit = new WebKit(driver);
        await webkit.open(server.url.replace('veillee.test', 'localhost'));
        if (onSite) await seedHost(webkit, new URL(server.url).pathname);
        await webkit.press(/Français/);
        await use(webkit);
        if (info.errors.length > 0)
          writeFileSync(info.outputPath('last.png'), await driver.takeScreenshot(), 'base64');
        expect(await webkit.run(() => sessionStorage.faults ?? '')).toBe('');
      } finally {
        await driver.quit();
      }
    } finally {
      await end(service);
      await end(screen);
      rmSync(home, { recursive: true, force: true });
    }
  },
});
