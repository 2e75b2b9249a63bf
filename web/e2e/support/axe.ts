import type { Page } from '@playwright/test';
import axe from 'axe-core';

type WithAxe = typeof window & { axe: typeof axe };

/** A line for each serious or critical fault. axe is large and so are its results: it is sent once, and they stay. */
export async function graveViolations(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // `region` is slow, and never more than moderate.
    const rules = { region: { enabled: false } };
    const { violations } = await (window as WithAxe).axe.run({ rules, resultTypes: ['violations'] });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  });
}
