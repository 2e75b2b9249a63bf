import { expect, test } from 'vitest';
import { Draft } from './draft';

function settled(value: string, taken: number): Draft {
  const draft = new Draft(0, value);
  draft.acknowledge(taken);
  return draft;
}

test('only what the server has not settled is open', () => {
  const draft = settled('Le 🐉 dort. P', 12);
  draft.edit('Le 🐉 dort. Puis');
  expect([draft.taken, draft.open]).toEqual([12, 'Puis']);
});

test.each([
  ['a longer word', 'Le chevalier dort. Puis', 'Puis'],
  ['a shorter word', 'Le rat dort. Puis', 'Puis'],
  ['everything selected and replaced', 'Mais', 'Mais'],
  ['everything erased', '', ''],
  ['an erasure that runs into settled text', 'Le chat do', ''],
])('a change to settled text neither repeats nor swallows keys: %s', (_, value, open) => {
  const draft = settled('Le chat dort. Puis', 14);
  draft.edit(value);
  draft.edit(`${value} il`);
  expect(draft.open).toBe(`${open} il`);
});

test('keys erased while the server was settling them are not owed', () => {
  const draft = new Draft(0, 'Il dort. P');
  draft.edit('Il dort');
  draft.acknowledge(9);
  draft.edit('Il dort bien');
  expect([draft.taken, draft.open]).toEqual([9, ' bien']);
});

test('the backspace key stops at the settled text', () => {
  const draft = settled('Il dort. P', 9);
  expect([
    draft.forbids(10, 10, true),
    draft.forbids(9, 9, false),
    draft.forbids(0, 10, false),
  ]).not.toContain(true);
  expect([draft.forbids(9, 9, true), draft.forbids(3, 3, false), draft.forbids(3, 9, false)]).not.toContain(
    false,
  );
});

test('undo and redo move among the states of the open text, and never bring settled words back', () => {
  const draft = new Draft(0, '');
  for (const value of ['Il dorr', 'Il dort. P', 'Il dort. Puis']) draft.edit(value);
  draft.acknowledge(9);
  expect(['Il dort. P', 'Il dorr', ''].map((value) => draft.mayReturnTo(value))).toEqual([
    true,
    false,
    false,
  ]);
  draft.edit('Il dort. P');
  expect(draft.mayReturnTo('Il dort. Puis')).toBe(true);
  draft.edit('Mais');
  expect(draft.mayReturnTo('Il dort. P')).toBe(false);
});
