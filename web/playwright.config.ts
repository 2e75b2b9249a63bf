import { defineConfig } from '@playwright/test';
import { quickChromium } from './e2e/support/chromium';

export default defineConfig({
  testDir:
    ['screenshots', 'benchmarks'].find((script) => script === process.env.npm_lifecycle_event) ?? 'e2e',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: { actionTimeout: 15_000, launchOptions: quickChromium() },
});
