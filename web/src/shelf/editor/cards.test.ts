import { expect, test } from 'vitest';
import { changesIn, labelsIn, newAmong, newCard, replaced, withChanges } from './cards';

test('a list gives the same labels however it was pasted', () => {
  for (const list of [
    'Un chat\nMamie\n3 ours',
    ' Un chat \r\n\r\nMamie\r3 ours\n',
    'Un chat\tMamie\t3 ours',
    'Un chat, Mamie ; 3 ours',
    '• Un chat\n- Mamie\n3. 3 ours',
  ]) {
    expect(labelsIn(list, false), list).toEqual(['Un chat', 'Mamie', '3 ours']);
  }
});

test('an ending keeps its commas', () => {
  expect(labelsIn('Et depuis, il dort.', true)).toEqual(['Et depuis, il dort.']);
});

test('a card that the deck has is not added again', () => {
  const added = [
    newCard('item', "l'e\u0301pe\u0301e"),
    newCard('place', 'L’épée'),
    newCard('place', 'L’ÉPÉE'),
  ];
  expect(newAmong(added, [newCard('item', 'L’épée')], 'fr')).toEqual([added[1]]);
});

test('an edit follows its card when another page has changed the deck', () => {
  const [cat, dog, fox] = ['cat', 'dog', 'fox'].map((label) => newCard('character', label));
  expect(replaced([dog, { ...cat }], cat, fox)).toEqual([dog, fox]);
  expect(replaced([dog], cat, fox)).toEqual([dog, fox]);
  expect(replaced([dog], cat, undefined)).toEqual([dog]);
  expect(replaced([cat, dog], cat, undefined)).toEqual([dog]);
});

test('a sheet that comes again changes what was edited in it, and nothing else', () => {
  const cat = { ...newCard('character', 'Un chat'), picture: 'upload:a1', words: { fr: ['matou'], en: [] } };
  const [dog, blank] = [
    { ...newCard('character', 'Un chien'), picture: '🐶' },
    { ...newCard('item'), blank: true },
  ];
  const deck = [cat, dog, blank];
  const sheet = [{ ...dog, picture: '🐩' }, newCard('character', 'un chat'), blank, blank];
  expect(withChanges(deck, changesIn(sheet, deck, 'fr'))).toEqual([cat, sheet[0], blank]);
  expect(newAmong(sheet, deck, 'fr')).toEqual([blank]);
  const twins = [dog, { ...dog, picture: '🐕', interrupt: true }];
  expect(changesIn(twins, twins, 'fr')).toEqual([]);
});
