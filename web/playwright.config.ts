import { defineConfig } from '@playwright/test';
import { quickChromium } from './e2e/support/chromium';

export default defineConfig<{ onSite: boolean }>({
  testDir:
    ['screenshots', 'benchmarks'].find((script) => script === process.env.npm_lifecycle_event) ?? 'e2e',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'server', testIgnore: 'browser-host/**' },
    // The journeys that one device makes, against the folder that `scripts/site` made.
    { name: 'site', grep: /@one-device|browser-host\//, use: { onSite: true } },
  ],
  use: { actionTimeout: 15_000, launchOptions: quickChromium() },
});
