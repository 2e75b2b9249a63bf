import { expect, test } from 'vitest';
import { pupilsOf } from './newcomers';
import { type Answers, readClassList } from './read';

const children = (text: string, answers?: Answers) =>
  pupilsOf(readClassList(text, answers, 'day_first').entries, []).filter(({ leftOut }) => !leftOut);
const names = (text: string, answers?: Answers): string[] => children(text, answers).map(({ name }) => name);
const births = (text: string): string[] =>
  children(text).map(({ born }) => (born ? `${born.month}/${born.year}` : ''));
/** The first names that each answer would give, if the list waits for one. */
function offered(text: string): string[] | undefined {
  const { entries, questions } = readClassList(text);
  const open = questions.find(({ chosen }) => chosen === undefined);
  expect(entries.length === 0).toBe(open !== undefined);
  return open?.options.map((option) => option.children.map(({ given }) => given).join());
}

test.each([
  ['one to a line', 'Léa\nJean-Noël\nZoé\n'],
  ['saved on Windows, with a mark and blank lines', '\ufeffLéa\r\n\r\n Jean-Noël\u00a0\r\nZoé'],
  ['from an old Mac, with loose accents', 'Le\u0301a\rJean-Noe\u0308l\rZoe\u0301'],
  ['in a message', 'Les enfants : Léa, Jean-Noël et Zoé.'],
  ['in a letter', 'Bonjour Claire,\nVoici mes élèves :\nLéa, Jean-Noël,\nZoé\nMerci !\nMme Durand'],
  ['by levels', 'CP : Léa, Jean-Noël\nCE1 : Zoé\nEnseignante : Anne Durand'],
  ['under the teacher’s class', 'CM2 de Mme Durand\nLéa\nJean-Noël\nZoé'],
  ['under a class by first name', 'Les moyens d’Anne\nLéa\nJean-Noël\nZoé'],
  ['between semicolons', 'léa ; jean-noël ; zoé'],
  ['from a row of cells', 'Léa\tJean-Noël\tZoé'],
  ['numbered', '1. Léa\n2) Jean-Noël\n3 - Zoé'],
  ['with bullets and a title', 'Liste des élèves de CE1\n• Léa\n- Jean-Noël\n*\tZoé\nTotal : 3\nPage 1/1'],
  ['with remarks', 'Léa : gauchère\nJean-Noël, 6 ans\nZoé (absente)'],
  ['with surnames in capitals', 'DUPONT Léa\nLE GOFF Jean-Noël\nde SAINT-PÉ Zoé'],
  ['with surnames partly in capitals', 'MacLEOD Léa\nd’ORVES Jean-Noël\nZoé O’NEIL'],
  ['with surnames that titles use', 'PAGE Léa\nMaître Jean-Noël\nLISTE Zoé'],
  ['with those surnames in a column', 'Page;Léa\nTotal;Jean-Noël\nÉcole;Zoé'],
  ['with surnames that headings use', 'Surname,Forename\nChild,Léa\nName,Jean-Noël\nGroup,Zoé'],
  ['with surnames after', 'Léa Dupont\nJean-Noël Le Goff\nZoé Ba'],
  ['with surnames before', 'dupont léa\nle goff jean-noël\nba zoé'],
  ['all in capitals', 'DUPONT LÉA\nLE GOFF JEAN-NOËL\nBA ZOÉ'],
  ['with a comma after the surname', 'Dupont, Léa\nLe Goff, Jean-Noël\nBa, Zoé'],
  ['in columns with no heading', '1\tDupont\tLéa\tF\tCE1\n2\tLe Goff\tJean-Noël\tM\tCP\n3\tBa\tZoé\tF\tGS'],
  [
    'copied from a PDF',
    'Nom Prénom Né(e) le Sexe\nRoy Léa 03/04/2018 F\nBa Jean-Noël 05/06/2018 M\nLy Zoé 07/08/2018 F',
  ],
  ['under headings', 'CE1 B\nPrénom\tNom\tVille\nLéa\tDupont\tNice\nJean-Noël\tLe Goff\tBrest\nZoé\tBa\tPau'],
  ['with all their first names', 'NOM ;PRÉNOMS (état civil)\nA;Léa Rose\nB;Jean-Noël, Yves\nC;Zoé'],
  [
    'beside other first names',
    'Prénom 2;Prénom du père;1er prénom *\nRose;Yves;Léa\n;Marc;Jean-Noël\nIris;;Zoé',
  ],
  ['under a program’s headings', 'sep=,\nlastName,student_first_name\nA,Léa\nB,Jean-Noël\nC,Zoé\n,,\n'],
  ['under a mistyped heading', 'Nom;Prnom\nRoy;Léa\nBa;Jean-Noël\nLy;Zoé'],
  ['in a table of text', '| Nom | Prénom |\n|---|---|\n| Roy | Léa |\n| Ba | Jean-Noël |\n| Ly | Zoé |'],
  ['as a quoted CSV', '"Name","Grade"\n"Dupont, Léa",2\n"Le Goff, Jean-Noël",2\n"Ba, Zoé",1'],
  [
    'with a line break in a cell',
    'Adresse\tPrénom\n"Les Lilas\nChez Paul"\tLéa\n\tJean-Noël\n"a ""b"""\tZoé',
  ],
  ['with one and no heading', 'ROY;Léa;"2 quai Sud\nChez Paul"\nBA;Jean-Noël;\nLY;Zoé;'],
  [
    'with one and no quotes',
    'Nom;Prénom;Adresse;Ville\nA;Léa;2 quai Sud\nAppt 4;Nice\nB;Jean-Noël;;\nC;Zoé;;',
  ],
  ['with e-mail addresses', 'Léa Dupont <a@example.org>\nJean-Noël Le Goff (CE1)\nZoé Ba b@example.org'],
  ['with a group in each column', 'Équipe rouge;Les bleus\nLéa;Jean-Noël\n;Zoé'],
  ['with a column of groups', 'Groupe 1\tRoy\tLéa\nGroupe 1\tBa\tJean-Noël\nGroupe 2\tLy\tZoé'],
  ['between dashes and slashes', 'Léa - Jean-Noël/Zoé'],
  ['with particles', 'Le GOFF Léa\nvan der BERG Jean-Noël\nZoé de la TOUR'],
  ['with addresses after', 'ROY Léa 2 quai Sud\nBA Jean-Noël 14 rue Paul Bert\nLY Zoé'],
  ['pasted twice', 'Nom;Prénom\nA;Léa\nB;Jean-Noël\nNom;Prénom\nA;Léa\nC;Zoé'],
  ['in two tables', 'Nom;Prénom\nRoy;Léa\nClasse de CP\nPrénom;Nom\nJean-Noël;Ba\nZoé;Ly'],
])('a list %s gives the same children, and accounts for every line', (_, text) => {
  expect(names(text)).toEqual(['Léa', 'Jean-Noël', 'Zoé']);
  const shown = readClassList(text, {}, 'day_first').entries.map(({ source }) => source);
  for (const word of text.normalize().match(/\p{L}+/gu) ?? []) expect(shown.join()).toContain(word);
});

test('names that are not common are read as well, where the list tells how', () => {
  for (const text of [
    'Ysée\nTugdual',
    'Ysée et Tugdual',
    'PAGE Ysée\nMcKAY Tugdual',
    'MARTIN;Ysée\nPAGE;Tugdual',
    'Nom et prénom\nMartin Ysée\nPage Tugdual',
    'Prénom NOM;Classe\nYsée Martin;CP\nTugdual Page;CP',
    'Nom\tPrénom usuel\nTotal\tYsée\nEnfant\tTugdual',
    'Lundi\tJeudi\nYsée\tTugdual',
  ]) {
    expect(names(text), text).toEqual(['Ysée', 'Tugdual']);
  }
});

test('a name typed by hand is left as it is', () => {
  expect(names('Petit Loup')).toEqual(['Petit Loup']);
  const typed = ['Marie Lou', 'Tom', 'Léa M.', 'Maël', '小明', 'Noa 2', 'Page'];
  expect(names(typed.join('\n'))).toEqual(typed);
  expect(names('Léa, Tom')).toEqual(['Léa', 'Tom']);
  expect(names('DUPONT, Léa')).toEqual(['Léa']);
  expect(names(' \n12\n---')).toEqual([]);
});

test('a line that gives no child says why', () => {
  const { entries } = readClassList('Les hiboux\n\nNom;Prénom\nROY;Tom\nBA;\nROY;Tom');
  expect(entries.map(({ line, leftOut }) => `${line} ${leftOut}`)).toEqual([
    '1 title',
    '3 title',
    '4 undefined',
    '5 no_name',
    '6 repeat',
  ]);
});

test('a stray quote is named by its line, and no list is made of the rest', () => {
  for (const text of ['Nom;Prénom\nA;Tom\nB;"Léa\nC;Zoé', 'Tom\nMax\n"Léa\n"Zoé"', 'A;Tom\nB;Max\nC; "Léa']) {
    expect(readClassList(text), text).toEqual({ entries: [], questions: [], strayQuote: 3 });
  }
});

test('namesakes are all kept, with as little of their surnames as tells them apart', () => {
  expect(names('MARTIN Léa\nMOREL Lea\nBA Léa\nROY Tom')).toEqual(['Léa Ma.', 'Lea Mo.', 'Léa B.', 'Tom']);
  expect(names('MARTIN Léa\nMARTINEZ Léa')).toEqual(['Léa 1', 'Léa 2']);
  expect(names('Noa, Max, Noa, Noa')).toEqual(['Noa 1', 'Max', 'Noa 2', 'Noa 3']);
  expect(names('BA Noa 01/02/2019\nBA Noa 09/02/2019')).toEqual(['Noa 1', 'Noa 2']);
});

test('a list that can be read in two ways gives nobody until the adult has chosen', () => {
  expect(offered('Hugo;Rose\nIris;Paul')).toEqual(['Hugo,Rose,Iris,Paul', 'Hugo,Iris', 'Rose,Paul']);
  expect(offered('Hugo, Ysée\nIris, Tugdual')).toHaveLength(3);
  expect(offered('Nom;Prénom;Nom;Prénom\nA;Hugo;B;Rose')).toEqual(['Hugo,Rose', 'Hugo', 'Rose']);
  expect(offered('Kervazo Ysée\nMalo Simon')).toEqual([
    'Kervazo,Malo',
    'Ysée,Simon',
    'Kervazo Ysée,Malo Simon',
  ]);
  expect(offered('Ann 03/04/2018')).toHaveLength(2);
  expect(offered('Ann 03/04/2018\nBen 25/12/2017')).toBeUndefined();
  expect(names('Hugo;Rose\nIris;Paul', { columns: 1 })).toEqual(['Rose', 'Paul']);
});

test('the adult can overrule a guess', () => {
  expect(names('Dupont Léa\nRoy Tom', { order: 'whole' })).toEqual(['Dupont Léa', 'Roy Tom']);
  expect(names('LOU;Tom', { columns: 'each' })).toEqual(['Lou', 'Tom']);
});

test('a date of birth gives its month, however it is written', () => {
  const list =
    'Léa 03/04/2018\nTom;2017-12-25\nMarie née le 1er août 2018\nJulie\t5.6.19\nAva 11/2018\nBob 31/02/2999\nMax 4-mars-19';
  expect(names(list)).toEqual(['Léa', 'Tom', 'Marie', 'Julie', 'Ava', 'Bob', 'Max']);
  expect(births(list)).toEqual(['4/2018', '12/2017', '8/2018', '6/2019', '11/2018', '', '3/2019']);
  expect(births('Ann 03/04/2018\nBen 12/25/2017')).toEqual(['3/2018', '12/2017']);
  expect(births('Name,DOB (mm/dd/yyyy)\nAnn,03/04/2018')).toEqual(['3/2018']);
  expect(births('Léa 03/04/2018, Tom 05/06/2018')).toEqual(['4/2018', '6/2018']);
  const headings = 'Nom de naissance;Prénom;Entrée;Lieu de naissance;Date de naissance';
  for (const date of [
    '17/05/2018',
    '43237',
    '20180517',
    '2018-05-17T00:00:00',
    '17 mai 2018',
    'May 17, 2018',
  ]) {
    expect(births(`${headings}\nBA;Zoé;01/09/2021;Pau;${date}`), date).toEqual(['5/2018']);
  }
});
