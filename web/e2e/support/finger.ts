import type { Locator } from '@playwright/test';

/** In seconds. */
const [PRESS, PAUSE, APART] = [0.04, 0.15, 1];
let lastStart = 0;

/**
 * Taps twice at one place of a control, the second time once `revealed` is there. Each touch carries its time, so the
 * page sees a quick double tap however slow the machine is.
 */
export async function doubleTap(control: Locator, revealed: Locator, across = 0.5) {
  await control.click({ trial: true });
  const box = await control.boundingBox();
  if (!box) throw new Error('the control is not on the screen');
  const page = control.page();
  const finger = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + box.width * across, y: box.y + box.height / 2 }];
  const tap = async (timestamp: number) => {
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    const lifted = timestamp + PRESS;
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: lifted });
  };
  // Dated ahead, or the first tap could pass for the second of whatever the test pressed just before.
  const start = (lastStart = Math.max(Date.now() / 1000, lastStart) + APART);
  await tap(start);
  await revealed.waitFor();
  await tap(start + PRESS + PAUSE);
  await finger.detach();
}
