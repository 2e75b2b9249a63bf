import { execSync } from 'node:child_process';
import type { LaunchOptions } from '@playwright/test';

const WHOLE = ['chromium', 'chromium-browser', 'google-chrome'];

function launch(programs: string[], args: string[]): LaunchOptions {
  const find = programs.map((program) => `command -v ${program}`).join(' || ');
  return {
    executablePath: process.env.CHROMIUM ?? execSync(find, { encoding: 'utf8' }).trim(),
    args: [
      // A made-up name makes the origin insecure, as a laptop's address is for a phone. `localhost` would not be.
      '--host-resolver-rules=MAP veillee.test 127.0.0.1, MAP veillee.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      ...args,
    ],
  };
}

/** The headless shell draws the same pages, but no window round each, which saves a quarter of the time. */
export const quickChromium = () => launch(['chromium-headless-shell', ...WHOLE], []);

/** For what the shell lacks: permissions, microphones, and the warning about a certificate. */
export const wholeChromium = (...args: string[]) => launch(WHOLE, args);
