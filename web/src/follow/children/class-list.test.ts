import { expect, test } from 'vitest';
import { type Keep, readClassList } from './class-list';

const names = (text: string, keep?: Keep): string[] => readClassList(text, keep).map(({ name }) => name);
const births = (text: string): string[] =>
  readClassList(text).map(({ born }) => (born ? `${born.month}/${born.year}` : ''));

test.each([
  ['one to a line', 'Léa\nJean-Noël\nZoé\n'],
  ['saved on Windows, with a mark and blank lines', '\ufeffLéa\r\n\r\n Jean-Noël\u00a0\r\nZoé'],
  ['from an old Mac, with loose accents', 'Le\u0301a\rJean-Noe\u0308l\rZoe\u0301'],
  ['in a message', 'Les enfants : Léa, Jean-Noël et Zoé.'],
  ['between semicolons', 'léa ; jean-noël ; zoé'],
  ['from a row of cells', 'Léa\tJean-Noël\tZoé'],
  ['numbered', '1. Léa\n2) Jean-Noël\n3 - Zoé'],
  ['with bullets and a title', 'Liste des élèves de CE1\n• Léa\n- Jean-Noël\n*\tZoé\nTotal : 3'],
  ['with surnames in capitals', 'DUPONT Léa\nLE GOFF Jean-Noël\nde SAINT-PÉ Zoé'],
  ['with surnames after', 'Léa Dupont\nJean-Noël Le Goff\nZoé Ba'],
  ['all in capitals', 'DUPONT LÉA\nLE GOFF JEAN-NOËL\nBA ZOÉ'],
  ['with a comma after the surname', 'Dupont, Léa\nLe Goff, Jean-Noël\nBa, Zoé'],
  ['in columns with no heading', '1\tDupont\tLéa\tF\tCE1\n2\tLe Goff\tJean-Noël\tM\tCP\n3\tBa\tZoé\tF\tGS'],
  ['under headings', 'CE1 B\nPrénom\tNom\tVille\nLéa\tDupont\tNice\nJean-Noël\tLe Goff\tBrest\nZoé\tBa\tPau'],
  ['as a quoted CSV', '"Name","Grade"\n"Dupont, Léa",2\n"Le Goff, Jean-Noël",2\n"Ba, Zoé",1'],
  ['with addresses', 'Léa Dupont <a@example.org>\nJean-Noël Le Goff (CE1)\nZoé Ba b@example.org'],
  ['pasted twice', 'Nom;Prénom\nA;Léa\nB;Jean-Noël\nNom;Prénom\nA;Léa\nC;Zoé'],
])('a list %s gives the same children', (_, text) => {
  expect(names(text)).toEqual(['Léa', 'Jean-Noël', 'Zoé']);
});

test('a name typed by hand is left as it is', () => {
  expect(names('Petit Loup')).toEqual(['Petit Loup']);
  expect(names('Marie Lou\nTom\nLéa M.\nMaël\n小明')).toEqual(['Marie Lou', 'Tom', 'Léa M.', 'Maël', '小明']);
  expect(names('Léa, Tom')).toEqual(['Léa', 'Tom']);
  expect(names('DUPONT, Léa')).toEqual(['Léa']);
  expect(names(' \n12\n---')).toEqual([]);
});

test('namesakes get as little of their surnames as tells them apart', () => {
  expect(names('MARTIN Léa\nMOREL Lea\nBA Léa\nROY Tom')).toEqual(['Léa Ma.', 'Lea Mo.', 'Léa B.', 'Tom']);
  expect(names('MARTIN Léa\nMARTINEZ Léa')).toEqual(['Léa 1', 'Léa 2']);
});

test('the adult can overrule the guess', () => {
  const list = 'Dupont Léa\nRoy Tom';
  expect([names(list, 'last'), names(list, 'whole')]).toEqual([
    ['Léa', 'Tom'],
    ['Dupont Léa', 'Roy Tom'],
  ]);
});

test('a date of birth gives its month, however it is written', () => {
  const list =
    'Léa 03/04/2018\nTom;2017-12-25\nMarie née le 1er août 2018\nJulie\t5.6.19\nAva 11/2018\nBob 31/02/2999';
  expect(names(list)).toEqual(['Léa', 'Tom', 'Marie', 'Julie', 'Ava', 'Bob']);
  expect(births(list)).toEqual(['4/2018', '12/2017', '8/2018', '6/2019', '11/2018', '']);
  expect(births('Ann 03/04/2018\nBen 12/25/2017')).toEqual(['3/2018', '12/2017']);
  expect(births('Nom de naissance;Prénom;Entrée;Date de naissance\nBA;Zoé;01/09/2021;17/05/2018')).toEqual([
    '5/2018',
  ]);
});
