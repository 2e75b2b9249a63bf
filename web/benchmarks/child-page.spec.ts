// What a child's page costs with 500 stories against 50: `npm run benchmarks`. VEILLEE_BINARY names the binary.

import type { Page } from '@playwright/test';
import { link } from '../e2e/support/follow';
import { backdate, firstLesson } from '../e2e/support/progress';
import { test } from '../e2e/support/test';

test.use({ https: true });

const CHILDREN = { Léa: 50, Tom: 500 };
const [WARM_UPS, ROUNDS] = [2, 15];

/** From the tap on a child until the last section of their page is painted. */
function open(page: Page, address: string) {
  return page.evaluate(async (address) => {
    const frame = () => new Promise(requestAnimationFrame);
    const isWhole = () =>
      document.querySelectorAll('.child-page dl, .child-page article [lang]').length === 3;
    performance.clearResourceTimings();
    const start = performance.now();
    location.hash = address;
    while (!isWhole()) await frame();
    await frame();
    const whole = performance.now() - start;
    const all = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    const requests = all.filter(({ name }) => /api\/follow\/(children|stories)/.test(name));
    const list = requests.find(({ name }) => name.includes('/progress'));
    return {
      'whole page, ms': whole,
      'its progress request, ms': list ? list.responseEnd - list.requestStart : NaN,
      'its JSON, kB': requests.reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0) / 1000,
    };
  }, address);
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];

test('a child’s page with 500 stories against 50', async ({ device, server }) => {
  const page = await device('tablet');
  await firstLesson(page, Object.keys(CHILDREN));
  const runs: { address: string; costs: Record<string, number>[] }[] = [];
  for (const [name, stories] of Object.entries(CHILDREN)) {
    backdate(server, name, stories - 1);
    runs.push({ address: (await link(page, new RegExp(`^${name}`)).getAttribute('href')) ?? '', costs: [] });
  }
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const { address, costs } of runs) {
      const cost = await open(page, address);
      if (round >= 0) costs.push(cost);
      await link(page, 'Suivi des enfants').click();
      await link(page, /^Tom/).waitFor();
    }
  }
  console.table(
    Object.keys(runs[0].costs[0]).map((cost) => {
      const [few, many] = runs.map(({ costs }) => median(costs.map((run) => run[cost])));
      return {
        cost,
        '50 stories': few.toFixed(1),
        '500 stories': many.toFixed(1),
        ratio: (many / few).toFixed(1),
      };
    }),
  );
});
