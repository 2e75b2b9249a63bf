import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { graveViolations } from './axe';
import { DEFAULT_SEED, Server } from './server';
import { Site } from './site';

export const SIZES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 1024, height: 768 }, hasTouch: true },
  tv: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

/** Opens the home page in a browser of its own. */
export type Device = (size: keyof typeof SIZES, options?: BrowserContextOptions) => Promise<Page>;

interface Fixtures {
  /** Set by the project, so that one test runs against both hosts. */
  onSite: boolean;
  seed: number;
  https: boolean;
  server: Server;
  device: Device;
}

export const test = base.extend<Fixtures>({
  onSite: [false, { option: true }],
  seed: [DEFAULT_SEED, { option: true }],
  // As if each device had been through the browser's warning, which a passphrase takes.
  https: [false, { option: true }],
  server: async ({ onSite, seed, https }, use) => {
    const server = onSite ? new Site(seed) : new Server(seed, https);
    await server.start();
    await use(server);
    await server.dispose();
  },
  device: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (size, options) => {
      const context = await browser.newContext({
        locale: 'fr-FR',
        reducedMotion: 'reduce',
        baseURL: server.url,
        ignoreHTTPSErrors: server.https,
        // The site's would fetch all of it, in each test.
        serviceWorkers: 'block',
        ...SIZES[size],
        ...options,
      });
      contexts.push(context);
      if (server instanceof Site) await server.prepare(context);
      // Decoding the video that keeps a screen awake would take a seventh of the browser's time.
      await context.addInitScript(() => (HTMLVideoElement.prototype.play = () => Promise.resolve()));
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (
          /^https?:/.test(request.url()) &&
          !['veillee.test', 'veillee.localhost', 'localhost', '127.0.0.1'].includes(
            new URL(request.url()).hostname,
          )
        ) {
          faults.push(`a request left the host: ${request.url()}`);
        }
      });
      const page = await context.newPage();
      await page.goto('./');
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Checks a screen with axe and for sideways overflow. With SHOTS set to a folder, saves its picture there. */
export async function inspect(page: Page, name: string) {
  if (process.env.SHOTS) {
    await page.waitForFunction(() =>
      [...document.images].every((image) => image.complete || image.loading === 'lazy'),
    );
    await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  }
  expect(await graveViolations(page), `${name} is accessible`).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `${name} fits the screen`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
