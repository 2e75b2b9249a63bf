// What depends on the system. With both-games.spec.ts, it is the smoke test of each installed binary.

import { spawnSync } from 'node:child_process';
import { join as path } from 'node:path';
import { BINARY } from './support/server';
import { deal, host, join } from './support/tale';
import { expect, test } from './support/test';

const run = (...words: string[]) => spawnSync(BINARY, words, { encoding: 'utf8', timeout: 60_000 });

test('a game outlives a kill, a second start, and the loss of all but a backup', async ({
  device,
  server,
}) => {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  await deal(ana);
  await ana.play();
  const hand = await ana.hand();

  await server.stop();
  await expect(ben.page.getByText('La partie est gardée')).toBeVisible();
  await server.start();
  await ana.page.reload();
  await expect.poll(() => ana.hand()).toEqual(hand);

  const second = run('serve', '--listen', '127.0.0.1:0', '--data', server.data);
  expect([second.status, second.stderr]).toEqual([
    2,
    expect.stringMatching(/another Veillée|autre Veillée/i),
  ]);

  const [backup, restored] = ['sauvegarde d’été', 'Données'].map((name) => path(server.data, name));
  expect(run('backup', '--data', server.data, backup)).toMatchObject({ status: 0 });
  expect(run('restore', '--data', restored, backup)).toMatchObject({ status: 0 });
  await server.stop();
  await server.launch(['serve', '--listen', `127.0.0.1:${server.port}`, '--data', restored]);
  await ana.page.reload();
  await expect.poll(() => ana.hand()).toEqual(hand);
  await ana.pass();
  await ben.expectFloor();
});
