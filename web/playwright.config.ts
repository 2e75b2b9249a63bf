import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

function chromium(): string {
  const find = 'command -v chromium || command -v chromium-browser || command -v google-chrome';
  return process.env.CHROMIUM ?? execSync(find, { encoding: 'utf8' }).trim();
}

export default defineConfig({
  testDir:
    ['screenshots', 'benchmarks'].find((script) => script === process.env.npm_lifecycle_event) ?? 'e2e',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  // Deals are random and CI's two cores are busy. A test that needed its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: chromium(),
      args: [
        // A made-up name makes the origin insecure, as a laptop's address is for a phone. `localhost` would not be.
        '--host-resolver-rules=MAP veillee.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
        '--disable-gpu',
        '--disable-quic',
      ],
    },
  },
});
