import { expect, test } from 'vitest';
import { isAccepted } from './policy.js';

test('a licence passes only if every part that cannot be declined is accepted', () => {
  const good = ['MIT OR GPL-3.0-only', '(MIT OR Apache-2.0) AND Unicode-3.0'];
  const bad = ['GPL-3.0-only', 'MIT AND AGPL-3.0-only', 'CC-BY-NC-4.0', 'SEE LICENSE IN README', ''];
  expect([...good, ...bad].filter(isAccepted)).toEqual(good);
});
