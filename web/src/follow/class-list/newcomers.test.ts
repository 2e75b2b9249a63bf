import { expect, test } from 'vitest';
import { type Followed, pupilsOf } from './newcomers';
import { readClassList } from './read';
import { traceOf } from './traces';

const child = (name: string, more?: Partial<Followed>): Followed => ({ id: name, name, born: null, ...more });
const pupils = (text: string, followed: Followed[] = []) =>
  pupilsOf(readClassList(text, {}, 'day_first').entries, followed);
const added = (text: string, followed: Followed[]): string[] =>
  pupils(text, followed).flatMap((pupil) => (pupil.followed ? [] : [pupil.name]));

test('an updated list adds only its new children', () => {
  expect(added('ZOE\nMax\nJean Noël', [child('Zoé'), child('Jean-Noël')])).toEqual(['Max']);
  expect(added('Noa\nNoa\nNoa', [child('Noa 1'), child('Noa 2')])).toEqual(['Noa 3']);
  expect(added('Noa\nNoa', [child('Noa')])).toEqual(['Noa 2']);
});

test('a new namesake is told from the child who was there', () => {
  const list = 'BA Léa 03/04/2018\nROY Léa 05/06/2018';
  expect(added(list, [child('Léa R.')])).toEqual(['Léa B.']);
  expect(added(list, [child('Léa', { born: { year: 2018, month: 6 } })])).toEqual(['Léa B.']);
  expect(added(list, [child('Léa', { trace: traceOf({ given: 'Léa', surname: 'Roy' }) })])).toEqual([
    'Léa B.',
  ]);
  expect(added(list, [child('Léa', { born: { year: 2015, month: 1 } })])).toEqual(['Léa B.', 'Léa R.']);
});

test('a child who was given another name is known again', () => {
  const trace = traceOf({ given: 'Maximilien', surname: 'ROY' });
  expect(added('ROY Maximilien\nBA Zoé', [child('Petit Loup', { trace })])).toEqual(['Zoé']);
  expect(added('BA Maximilien', [child('Petit Loup', { trace })])).toEqual(['Maximilien']);
});

test('a child keeps their key when lines come before theirs', () => {
  const [before, after] = [pupils('ROY Tom'), pupils('Nom;Prénom\nBA;Tom\nRoy;Tom')];
  expect(after[2]?.key).toBe(before[0]?.key);
  expect(new Set(pupils('Noa\nNoa').map(({ key }) => key)).size).toBe(2);
});
