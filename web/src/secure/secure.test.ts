import { expect, test } from 'vitest';
import type { Addresses } from '../protocol';
import { fold } from './luggage';
import { browserOf, wayToHttps } from './way';

const way = (here: string, server: Partial<Addresses> = {}) =>
  wayToHttps({ public_url: null, network_urls: [], https: 'same_port', ...server }, new URL(here));

test('HTTPS is on the port of the page, even the usual one', () => {
  expect(way('http://10.0.0.7:7373/#/t/BCDFHJ').to).toBe('https://10.0.0.7:7373/#/t/BCDFHJ');
  expect(way('http://10.0.0.7/').to).toBe('https://10.0.0.7:80/');
  expect(way('http://[fd00::7]:7373/').to).toBe('https://[fd00::7]:7373/');
});

test('the address that the operator gives has no warning, and keeps the seat only on the same port', () => {
  const at = (public_url: string) => way('http://example.org:7373/#/t/BCDFHJ', { public_url });
  expect(at('https://example.org:7373/')).toMatchObject({ warns: false, keepsSeat: true });
  expect(at('https://example.org/veillee/')).toEqual({
    to: 'https://example.org/veillee/#/t/BCDFHJ',
    warns: false,
    keepsSeat: false,
  });
});

test('a proxy or a flag that stands in the way is named', () => {
  expect(way('http://example.org/', { https: 'up_to_the_proxy' })).toEqual({ obstacle: 'proxy' });
  expect(way('http://example.org/veillee/')).toEqual({ obstacle: 'proxy' });
  expect(way('http://10.0.0.7:7373/', { https: 'off' })).toEqual({ obstacle: 'off' });
});

test('after years of tables and a long draft, the seat and the shelf still fit in a cookie', () => {
  const secret = JSON.stringify('f'.repeat(32));
  const letters = [...'BCDFGHJKLMNP'];
  const old = letters.flatMap((a) => letters.map((b): [string, string] => [`token.BBBB${a}${b}`, secret]));
  const folded = fold(
    [
      ...old,
      ['draft.ZZZZZZ', JSON.stringify('é'.repeat(5000))],
      ['token.ZZZZZZ', secret],
      ['shelf', secret],
      ['name', '"Zoé; & Léa"'],
    ],
    '#/t/zzzzzz',
  );
  expect(folded.length).toBeLessThan(4000);
  expect(folded).not.toMatch(/[; ]/);
  expect(Object.fromEntries(new URLSearchParams(folded))).toMatchObject({
    'token.ZZZZZZ': secret,
    shelf: secret,
    name: '"Zoé; & Léa"',
  });
});

test('a browser is known by its own name, though all claim to be Safari', () => {
  const iphone = 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_0 like Mac OS X) AppleWebKit/605.1.15';
  expect(browserOf(`${iphone} Version/16.0 Mobile/15E148 Safari/604.1`)).toBe('safari');
  expect(browserOf(`${iphone} CriOS/120.0 Mobile/15E148 Safari/604.1`)).toBe('chrome');
  expect(browserOf(`${iphone} FxiOS/120.0 Mobile/15E148 Safari/605.1.15`)).toBe('firefox');
});
