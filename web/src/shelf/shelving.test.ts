import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { put } from './api';
import { declareShelf } from './shelving.svelte';

vi.mock('./api', async (original) => ({ ...(await original()), put: vi.fn() }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().resetAllMocks());

test('the shelf is declared again after a network failure, until the server has heard', async () => {
  vi.mocked(put)
    .mockResolvedValueOnce({ trouble: { code: 'unreachable' } })
    .mockResolvedValue({ value: null });
  declareShelf('BCDFGH');
  await vi.runAllTimersAsync();
  expect(put).toHaveBeenCalledTimes(2);
});

test('it is not declared again after a refusal, or once the table is left', async () => {
  vi.mocked(put)
    .mockResolvedValueOnce({ trouble: { code: 'no_such_table' } })
    .mockResolvedValue({ trouble: { code: 'unreachable' } });
  declareShelf('BCDFGH');
  declareShelf('JKLMNP')();
  await vi.runAllTimersAsync();
  expect(put).toHaveBeenCalledTimes(2);
});
