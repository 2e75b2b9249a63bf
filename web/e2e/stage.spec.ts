import type { Page } from '@playwright/test';
import { billing, LONG_TALE, puppets, rehearse, settled } from './support/stage';
import { button, deal, host, join, screen } from './support/tale';
import { expect, inspect, test, type Device } from './support/test';

async function table(device: Device) {
  const { host: ana, code } = await host(device, 'Ana');
  const ben = await join(device, code, 'Ben');
  const tv = await screen(device, code);
  return { ana, ben, tv, code, theatre: tv.getByTestId('theatre') };
}

/** The properties that are being animated. */
const moving = (tv: Page) =>
  tv.getByTestId('theatre').evaluate((theatre) => {
    const frames = theatre
      .getAnimations({ subtree: true })
      .flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes());
    const timing = ['offset', 'computedOffset', 'easing', 'composite'];
    return [...new Set(frames.flatMap(Object.keys))].filter((name) => !timing.includes(name)).sort();
  });

/** Counts the beds of noise that are sounding. */
function countSounds(): void {
  const count = (change: number) => {
    const { dataset } = document.documentElement;
    dataset.sounds = String(Number(dataset.sounds ?? 0) + change);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.loop) count(1);
    if (this.loop) this.addEventListener('ended', () => count(-1));
    start.apply(this, when);
  };
}

test('the cards build a stage, which forty do not crowd', async ({ device }) => {
  const { ana, tv, code, theatre } = await table(device);
  const qr = tv.getByRole('img', { name: /QR/ });
  await expect(qr).toBeVisible();
  await deal(ana);
  await tv.addInitScript(countSounds);
  const { tell, hear } = await rehearse(tv);

  await test.step('the QR code is put away, but not out of reach', async () => {
    await expect(tv.getByText('Il était une fois…')).toBeVisible();
    await expect(qr).toHaveCount(0);
    await expect(tv.getByTestId('code')).toHaveText(code);
    await button(tv, /^Pour nous rejoindre/).click();
    await expect(qr).toBeVisible();
    await button(tv, 'Fermer').click();
  });

  await test.step('each family has its part, and a card that goes back undoes it', async () => {
    const tale = ['forest', 'king', 'wolf', 'sword', 'tiny', 'sea', 'storm'];
    const wolfHeight = async () => (await puppets(tv).last().boundingBox())?.height ?? NaN;
    await tell(tale);
    await expect(billing(tv)).toHaveText(['Un roi', /^Un loup\s*Minuscule\s· Une\sépée$/]);
    await expect(theatre).toHaveAttribute('data-setting', 'sea');
    await expect(theatre).toHaveAttribute('data-weather', 'storm');
    await expect(puppets(tv).last().locator('.held')).toHaveCount(1);
    await expect(theatre.locator('.sign')).toHaveCount(1);
    const tiny = await wolfHeight();
    await tell(tale.slice(0, 3));
    await expect(billing(tv)).toHaveText(['Un roi', 'Un loup']);
    await expect(theatre).toHaveAttribute('data-setting', 'woods');
    await expect(theatre).not.toHaveAttribute('data-weather');
    await expect.poll(wolfHeight).toBeGreaterThan(1.5 * tiny);
  });

  await test.step('the place sounds, unless it is muted or a microphone is open', async () => {
    const sounds = (count: number) =>
      expect(tv.locator('html')).toHaveAttribute('data-sounds', String(count));
    await sounds(1);
    await button(tv, 'Couper le son').click();
    await sounds(0);
    await button(tv, /le son$/).click();
    await sounds(1);
    const quiet = { send: false, speaking: false, open: '', behind: false, silence: null };
    await hear({
      type: 'listening',
      ...quiet,
      microphones: [{ device: 1, purpose: 'table', state: 'waiting' }],
    });
    await sounds(0);
  });

  await test.step('a full stage keeps every name whole and apart', async () => {
    await tell(LONG_TALE);
    await expect(puppets(tv)).toHaveCount(13);
    const boxes = await theatre
      .locator('li:not(.unseen)')
      .evaluateAll((names) => names.map((name) => name.getBoundingClientRect().toJSON() as DOMRect));
    const foot = await theatre.evaluate((element) => element.getBoundingClientRect().bottom);
    boxes.sort((a, b) => a.left - b.left);
    expect(boxes).toHaveLength(6);
    for (const [index, box] of boxes.entries()) {
      expect(box.left).toBeGreaterThanOrEqual(boxes[index - 1]?.right ?? 0);
      expect(box.bottom).toBeLessThanOrEqual(foot + 1);
    }
    await inspect(tv, 'stage-full');
  });

  await test.step('it is still for those who ask, and else moves only what the compositor can', async () => {
    await settled(tv);
    expect(await moving(tv)).toEqual([]);
    await tv.emulateMedia({ reducedMotion: 'no-preference' });
    await tell([...LONG_TALE, 'tower', 'queen', 'flower', 'asleep', 'wedding']);
    expect(await moving(tv)).toEqual(['opacity', 'transform']);
  });
});

test('the end replays the tale, then turns up every ending, and a rematch does not wait', async ({
  device,
}) => {
  const { ana, ben, tv, theatre } = await table(device);
  await tv.setViewportSize({ width: 960, height: 540 });
  await deal(ana);
  const labels = await ana.cards.locator('.label').allInnerTexts();
  const secret = await button(ben.page, /^Votre dénouement secret/i)
    .locator('span')
    .innerText();
  for (let left = labels.length; left > 0; left--) await ana.play();
  await expect(tv.getByTestId('latest')).toContainText(labels[labels.length - 1]);
  const cast = await billing(tv).allTextContents();
  await tv.reload();
  await expect(tv.getByTestId('latest')).toBeVisible();
  await expect(billing(tv)).toHaveText(cast);
  await expect(tv.getByText(secret)).toHaveCount(0);
  await ana.playEnding();

  await tv.clock.install();
  await tv.clock.pauseAt(Date.now() + 60_000);
  await tv.emulateMedia({ reducedMotion: 'no-preference' });
  await ben.answer(/^Bravo/);
  await expect(tv.getByRole('heading', { level: 1 })).toContainText('Ana l’emporte');
  await tv.emulateMedia({ reducedMotion: 'reduce' });
  const endings = tv.getByRole('list', { name: 'Les dénouements' });
  await tv.clock.runFor(2000);
  for (const label of labels) {
    await expect(tv.getByTestId('latest').locator('.label')).toHaveText(label);
    await tv.clock.runFor(24_000 / labels.length);
  }
  await expect(endings).toHaveCount(0);
  await tv.clock.runFor(4000);
  await expect(endings.getByRole('listitem')).toContainText(['Ana', secret]);

  await button(tv, 'Revoir le conte').dispatchEvent('click');
  await expect(endings).toHaveCount(0);
  await button(ana.page, /^Un autre conte/).click();
  await expect(tv.getByRole('heading', { level: 1 })).toContainText('raconte');
  await expect(theatre.locator('.puppet')).toHaveCount(0);
});
