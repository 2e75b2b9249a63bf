import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';

// A home screen cuts its own shape out of an icon, and only the middle four fifths are sure to stay.
test('the icons for a home screen', async ({ page }) => {
  const candle = readFileSync('public/icon.svg', 'utf8');
  await page.setContent(`<body style="margin: 14vw; background: #1d1433; overflow: hidden">${candle}`);
  for (const side of [192, 512]) {
    await page.setViewportSize({ width: side, height: side });
    await page.screenshot({ path: `public/icon-${side}.png` });
  }
});
