import type { Code } from '../protocol';
import { recall, remember } from '../storage';

const RECENT_FOR = 24 * 3600 * 1000;

let expected: { code: Code; name: string } | undefined;

/** The name given on the home page, to sit down with on arriving. */
export function expectAt(code: Code, name: string): void {
  expected = { code, name };
}

export function takeExpectedName(code: Code): string | undefined {
  const name = expected?.code === code ? expected.name : undefined;
  expected = undefined;
  return name;
}

export function noteLastTable(code: Code | null): void {
  remember('last-table', code && { code, at: Date.now() });
}

export function lastTable(): Code | undefined {
  const last = recall<{ code: Code; at: number } | null>('last-table', null);
  return last && Date.now() - last.at < RECENT_FOR ? last.code : undefined;
}
