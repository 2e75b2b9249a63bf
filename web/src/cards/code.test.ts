import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { readCode, seal, writeCode, type Dealt } from './code';

const from = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);

/** Two players with two endings each. */
const LARGEST: Dealt = {
  deal: 0xfedcba,
  place: 1,
  share: { hand: from(1, 10), endings: [159, 160], story_pile: from(11, 43), ending_pile: from(106, 3) },
};
const CODE = writeCode(LARGEST);

test('a code gives back what was dealt', () => {
  expect(readCode(CODE)).toEqual(LARGEST);
});

test('a code of the first version keeps its meaning', () => {
  expect(readCode('AQECAwICAQMBARZqBQQDoAZ0')).toEqual({
    deal: 0x010203,
    place: 2,
    share: { hand: [1, 22], endings: [106], story_pile: [5, 4, 3], ending_pile: [160] },
  });
});

test('a code that is cut anywhere, or runs on, is damaged', () => {
  for (let length = 0; length < CODE.length; length++)
    expect(readCode(CODE.slice(0, length))).toBe('damaged');
  for (const tail of ['A', 'AA', '.', '%20', 'A'.repeat(100_000)])
    expect(readCode(CODE + tail)).toBe('damaged');
});

test('a code with any one character wrong is damaged', () => {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_é ';
  const mistyped = [...CODE].flatMap((right, at) =>
    [...letters.replace(right, '')].map((wrong) => CODE.slice(0, at) + wrong + CODE.slice(at + 1)),
  );
  expect(new Set(mistyped.map(readCode))).toEqual(new Set(['damaged']));
});

test('a code with a card twice, or with no card, is damaged', () => {
  const twice = { ...LARGEST.share, ending_pile: [160] };
  expect(readCode(writeCode({ ...LARGEST, share: twice }))).toBe('damaged');
  expect(readCode(seal([1]))).toBe('damaged');
});

test('a later version is told from a damaged code', () => {
  expect(readCode(seal([2, 9, 9, 9]))).toBe('newer');
});

test('the largest share makes a QR code of 49 modules a side', () => {
  const link = `https://une-ecole-de-village.github.io/veillee/#/cards/${CODE}`;
  expect(encode(link, { ecc: 'M', border: 0 }).size).toBe(49);
});
