import { expect, test } from 'vitest';
import { moved, namesIn, present, type Seating, shuffled, withPupils, withTablets } from './seating';

const pupils = (count: number) => Array.from({ length: count }, (_, at) => `p${at}`);
const seated = (count: number, tablets: number) => withPupils({ tablets, groups: [] }, pupils(count));
const sizes = ({ groups }: Seating) => groups.map(({ length }) => length);

test('there is a group for each tablet, unless a table would be too full or empty', () => {
  expect(sizes(seated(26, 4))).toEqual([7, 7, 6, 6]);
  expect(sizes(seated(26, 2))).toEqual([7, 7, 6, 6]);
  expect(sizes(seated(2, 4))).toEqual([1, 1]);
  expect(sizes(seated(0, 3))).toEqual([0, 0, 0]);
});

test('any change of tablets keeps every pupil, in even groups', () => {
  for (const count of [0, 1, 9, 26, 64])
    for (let from = 1; from <= 12; from++)
      for (let to = 1; to <= 12; to++) {
        const after = withTablets(seated(count, from), to);
        expect(after.groups.flat().sort()).toEqual(pupils(count).sort());
        expect(sizes(after).sort()).toEqual(sizes(seated(count, to)).sort());
      }
});

test('groups that were made by hand outlast a newcomer and a leaver', () => {
  const byHand = moved(seated(4, 2), 'p1', 0);
  expect(withPupils(byHand, ['p1', 'p2', 'p3', 'new']).groups).toEqual([
    ['p2', 'p1'],
    ['p3', 'new'],
  ]);
});

test('a shuffle evens out those who are there, and keeps those who are not', () => {
  let lot = 1;
  const absent = ['p0', 'p3', 'p6'];
  const after = shuffled(seated(9, 3), absent, () => (lot *= 0.9));
  expect(present(after, absent)).toEqual([
    ['p8', 'p7'],
    ['p5', 'p4'],
    ['p2', 'p1'],
  ]);
  expect(sizes(after)).toEqual([3, 3, 3]);
});

test('no name of a typed list is dropped', () => {
  expect(namesIn(' Léa,Jean  Paul;\n\nLe\u0301a\tTom', ['Tom'])).toEqual([
    'Léa',
    'Jean Paul',
    'Léa 2',
    'Tom 2',
  ]);
});
