import type { Locator, Page } from '@playwright/test';

/** A string is the button's whole name. */
export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}
