import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

/** The browser that `variable` names, or else the first of `programs` that is installed. */
function find(variable: string, programs: string[]): string {
  const search = `${programs.map((program) => `command -v ${program}`).join(' || ')} || echo ${programs[0]}`;
  return process.env[variable] ?? execSync(search, { encoding: 'utf8' }).trim();
}

export default defineConfig({
  testDir: process.env.npm_lifecycle_event === 'screenshots' ? 'screenshots' : 'e2e',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  // Deals are random and CI's two cores are busy. A test that needed its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: true,
  reporter: 'list',
  use: { actionTimeout: 15_000 },
  projects: [
    {
      name: 'chromium',
      use: {
        launchOptions: {
          executablePath: find('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
          args: [
            // A made-up name makes the origin insecure, as a laptop's address is for a phone. `localhost` would not be.
            '--host-resolver-rules=MAP veillee.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
            '--no-proxy-server',
            '--disable-gpu',
            '--disable-quic',
          ],
        },
      },
    },
    {
      name: 'firefox',
      testMatch: 'both-games.spec.ts',
      use: {
        browserName: 'firefox',
        // An ordinary Firefox, not Playwright's own build.
        channel: 'moz-firefox',
        launchOptions: {
          executablePath: find('FIREFOX', ['firefox-esr', 'firefox']),
          firefoxUserPrefs: { 'network.dns.localDomains': 'veillee.test', 'network.proxy.type': 0 },
        },
      },
    },
  ],
});
