import type { Code } from '../protocol';
import { recall, remember } from '../storage';
import type { Solo } from '../tellers/solo';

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

let expectedSolo: { code: Code; solo: Solo } | undefined;

/** The solo game asked for on the home page, to deal on arriving. */
export function expectSolo(code: Code, solo: Solo): void {
  expectedSolo = { code, solo };
}

export function takeExpectedSolo(code: Code): Solo | undefined {
  const solo = expectedSolo?.code === code ? expectedSolo.solo : undefined;
  expectedSolo = undefined;
  return solo;
}

export function noteLastTable(code: Code | null): void {
  remember('last-table', code && { code, at: Date.now() });
}

export function lastTable(): Code | undefined {
  const last = recall<{ code: Code; at: number } | null>('last-table', null);
  return last && Date.now() - last.at < RECENT_FOR ? last.code : undefined;
}
