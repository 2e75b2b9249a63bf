// The table screen's frames with the CPU slowed four times: `npm run benchmarks -- stage.spec --project=server`.

import type { Page } from '@playwright/test';
import { LONG_TALE, rehearse, settled } from '../e2e/support/stage';
import { deal, host, join, screen } from '../e2e/support/tale';
import { test } from '../e2e/support/test';

const [SLOWDOWN, SECONDS] = [4, 10];

interface Traced {
  name: string;
  ts: number;
}

/** Frames are counted where the compositor draws them: asking for each from the page would itself make work. */
async function measure(tv: Page, moment: string, act: () => Promise<unknown>) {
  const session = await tv.context().newCDPSession(tv);
  const busy = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  const browser = await tv.context().browser()?.newBrowserCDPSession();
  const compositing = async () => {
    const { processInfo = [] } = (await browser?.send('SystemInfo.getProcessInfo')) ?? {};
    return 1000 * (processInfo.find(({ type }) => type === 'GPU')?.cpuTime ?? NaN);
  };
  const events: Traced[] = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as Traced[])));
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await session.send('Tracing.start', {
    traceConfig: {
      includedCategories: ['disabled-by-default-devtools.timeline.frame'],
      excludedCategories: ['*'],
    },
  });
  const before = [await busy(), await compositing()];
  await act();
  const [worked, composited] = [(await busy()) - before[0], (await compositing()) - before[1]];
  const traced = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  await session.send('Tracing.end');
  await traced;
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  const drawn = events
    .flatMap(({ name, ts }) => (name === 'DrawFrame' ? [ts / 1000] : []))
    .sort((a, b) => a - b);
  const gaps = drawn.slice(1).map((at, index) => at - drawn[index]);
  const lasted = gaps.reduce((sum, gap) => sum + gap, 0);
  return {
    moment,
    'frames a second': ((1000 * gaps.length) / lasted).toFixed(1),
    'p95 between frames, ms': gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.95)].toFixed(1),
    'main thread, ms in a 60th of a second': (worked / (lasted * 0.06)).toFixed(2),
    'compositor, ms a frame': (composited / drawn.length).toFixed(1),
  };
}

test('frames of the stage', async ({ device }) => {
  const { host: ana, code } = await host(device, 'Ana');
  await join(device, code, 'Ben');
  const tv = await screen(device, code);
  await deal(ana);
  await tv.emulateMedia({ reducedMotion: 'no-preference' });
  const { tell, idOf } = await rehearse(tv);
  const watch = (seconds = SECONDS) => tv.waitForTimeout(seconds * 1000);
  const upTo = async (count: number) => {
    await tell(LONG_TALE.slice(0, count));
    await settled(tv);
  };
  const results = [];

  await upTo(4);
  results.push(await measure(tv, 'Two puppets', watch));
  await upTo(LONG_TALE.length);
  results.push(await measure(tv, 'Forty cards, in a storm', watch));
  await upTo(10);
  results.push(
    await measure(tv, 'A card every two seconds', async () => {
      for (let count = 11; count <= 20; count++) {
        await tell(LONG_TALE.slice(0, count));
        await watch(2);
      }
    }),
  );
  results.push(
    await measure(tv, 'An interrupt every two seconds', async () => {
      for (let count = 21; count <= 25; count++) {
        const card = idOf(LONG_TALE[count - 1]);
        await tell(LONG_TALE.slice(0, count), {}, [
          { type: 'interrupted', seat: 1, teller: 0, card, by: 'family' },
        ]);
        await watch(2);
      }
    }),
  );
  console.table(results);
});
