import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button } from './support/button';
import { becomeOperator } from './support/operator';
import { BINARY } from './support/server';
import { expect, inspect, SIZES, test } from './support/test';

const PHONES = 'http://192.168.1.20:7373/';

test('a double click says that Veillée runs and how phones join, and that page stops it', async ({
  device,
  server,
}) => {
  await server.stop();
  // This desktop's browser only notes the addresses that it is given.
  const notes = join(server.data, 'opened');
  writeFileSync(notes, '');
  writeFileSync(join(server.data, 'xdg-open'), `#!/bin/sh\necho "$1" >>${notes}\n`, { mode: 0o755 });
  const opened = () => readFileSync(notes, 'utf8').match(/http\S+/g) ?? [];
  server.env = {
    DISPLAY: process.env.DISPLAY ?? 'none',
    SSH_CONNECTION: '',
    PATH: `${server.data}:${process.env.PATH}`,
    VEILLEE_DATA: server.data,
    VEILLEE_LISTEN: `127.0.0.1:${server.port}`,
    VEILLEE_PUBLIC_URL: PHONES,
  };
  await server.launch([]);
  await expect.poll(opened).toHaveLength(1);

  const page = await device('tablet');
  await page.goto(opened()[0]);
  await expect(page.getByRole('heading', { name: 'Veillée est lancée' })).toBeVisible();
  await expect(page.getByText(PHONES)).toBeVisible();
  await expect(page.getByText('seul cet ordinateur')).toBeHidden();
  for (const [size, { viewport }] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await inspect(page, `running-${size}`);
  }
  await page.getByRole('link', { name: 'Jouer sur cet ordinateur' }).click();
  await button(page, 'Ouvrir une table').waitFor();

  execFileSync(BINARY, { env: { ...process.env, ...server.env }, stdio: 'ignore' });
  await expect.poll(opened).toHaveLength(2);
  await page.goto(opened()[1]);
  await page.reload();
  await button(page, 'Arrêter Veillée').click();
  await button(page, 'Oui, arrêter').dblclick();
  await expect(page.getByRole('heading', { name: 'Veillée est arrêtée' })).toBeVisible();
  await expect.poll(() => server.exitStatus).toBe(0);
  await inspect(page, 'running-stopped');

  await server.launch([]);
  await expect(page.getByRole('heading', { name: 'Veillée est lancée' })).toBeVisible();
});

test('a server that a command started is stopped only there', async ({ device, server }) => {
  const page = await device('tablet');
  await becomeOperator(page, server);
  await page.goto(`http://localhost:${server.port}/#/running`);
  await button(page, /^Un téléphone n’y arrive pas/).click();
  await expect(page.getByText('Connectez-le au Wi-Fi')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Arrêter Veillée').click();
  await button(page, 'Oui, arrêter').click();
  await expect(page.getByText('avec Ctrl+C')).toBeVisible();
});
