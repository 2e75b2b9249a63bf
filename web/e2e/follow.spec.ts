import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { banner, button, sheet, start, tool } from './support/builder';
import { openFollowUp } from './support/drafts';
import {
  chooseCode,
  endStory,
  isOnDisk,
  link,
  mark,
  prepareLesson,
  protect,
  SHELF,
  unlock,
  writeStory,
} from './support/follow';
import { saved, textOfPdf } from './support/shelf';
import { expect, inspect, test } from './support/test';

const CLASS_LIST =
  'Nom\tPrénom\tDate de naissance\r\nDUPRAZ\tCapucine\t03/04/2020\r\nROY\tTom\t\r\nBA\tZoé\t17/05/2019\r\n';
const LESSONS = ['Les causes', 'Les émotions', 'La suite'];
const CAPUCINE = [
  'Un dragon vole. Il tombe à Zanzibar.',
  'Un dragon a peur parce que la nuit tombe. Il cherche une lampe. Il la trouve.',
  'Un matin, une fée se perd dans la forêt. Elle est triste parce que personne ne vient. Alors elle chante, et ses amis la retrouvent.',
];

test.use({ https: true });

test('a group of three goes through three lessons to a chart, a report and exports, then a child is deleted', async ({
  device,
  server,
}) => {
  test.slow();
  const tablet = await device('tablet');
  await link(tablet, 'Jouer avec des enfants').click();
  await link(tablet, 'Suivi des enfants').click();
  await button(tablet, 'Protéger mon étagère').waitFor();
  await inspect(tablet, 'follow-welcome-tablet');
  await protect(tablet, (step) => inspect(tablet, `follow-${step}-tablet`));

  await button(tablet, 'Ajouter des enfants').click();
  await tablet.getByLabel('Prénoms ou liste de classe').fill(CLASS_LIST);
  await expect(sheet(tablet)).toContainText('avril 2020');
  await tablet.getByLabel('Nom du groupe').fill('Mardi matin');
  await inspect(tablet, 'follow-list-tablet');
  await button(tablet, 'Ajouter 3 enfants').click();
  await prepareLesson(tablet, 'Les causes', async () => {
    await tablet.getByLabel('Mots visés').fill('tomber');
    await button(tablet, 'parce que').click();
    await button(tablet, 'Choisir des cartes').click();
    await button(sheet(tablet), 'Personnage').click();
    await button(sheet(tablet), 'Un dragon').click();
    await inspect(tablet, 'follow-cards-tablet');
    await button(sheet(tablet), 'Fermer').click();
    await inspect(tablet, 'follow-lesson-tablet');
  });
  for (const title of LESSONS.slice(1)) await prepareLesson(tablet, title);

  const phone = await device('phone');
  await openFollowUp(phone);
  await phone.getByRole('region', { name: 'Mardi matin' }).waitFor();
  await inspect(phone, 'follow-overview-phone');

  let gallery = '';
  for (const [lesson, title] of LESSONS.entries()) {
    await tablet.getByRole('combobox', { name: 'Séance' }).selectOption({ label: title });
    await start(tablet);
    await phone.goto('./#/');
    await link(phone, 'Suivi des enfants').click();
    await link(phone, new RegExp(`Observer Capucine, Tom et Zoé.*${title}`)).click();

    await writeStory(tablet, 'Capucine', CAPUCINE[lesson] ?? '');
    await mark(phone, 'Problème', ['Absent', 'Avec aide', 'Sans aide'][lesson] ?? '');
    await mark(phone, 'Personnage', 'Sans aide');
    if (lesson === 0) {
      await phone.getByRole('textbox', { name: 'Note' }).fill('Parle en chuchotant');
      await expect.poll(() => isOnDisk(server, 'chuchotant')).toBe(true);
      await inspect(phone, 'follow-marks-phone');
      await expect(tablet.locator('body')).not.toContainText(/chuchotant|Sans aide|parce que/);
    }
    await endStory(tablet);
    for (const name of ['Tom', 'Zoé']) {
      await writeStory(tablet, name, `Le loup de ${name} dort.`);
      await endStory(tablet);
    }
    await expect(tablet.getByRole('article').last()).toContainText('Le loup de Zoé');
    gallery = tablet.url();
    await link(tablet, 'Suivi des enfants').click();
    await expect(banner(tablet)).toHaveText('Le suivi est verrouillé');
    await unlock(tablet);
  }
  await expect(link(tablet, /3 histoires/)).toHaveCount(3);
  await inspect(tablet, 'follow-overview-tablet');

  await link(tablet, /^Capucine/).click();
  await expect(tablet.getByRole('img', { name: /^Mots par histoire\s: 7 le .*, puis 25 le/ })).toBeVisible();
  const problem = tablet.getByRole('row', { name: /^Problème/ }).getByRole('cell');
  await expect(problem).toHaveText(['Absent', 'Avec aide', 'Sans aide']);
  await expect(button(tablet, /mots? visés?/)).toHaveText(/Les causes.*1 mot visé sur 2/s);
  await inspect(tablet, 'follow-child-tablet');
  const report = textOfPdf(await saved(tablet, 'Bilan détaillé'));
  for (const shown of [
    'Capucine',
    '3 histoires, 8 énoncés, 48 mots',
    'visés employés : tomber. Mots visés pas encore employés : parce que.',
    CAPUCINE[0],
  ])
    expect(report).toContain(shown);
  expect(report).not.toContain('chuchotant');
  const file = async (name: string) => readFileSync(await saved(tablet, name), 'utf8');
  expect(await file('Tableur (CSV)')).toMatch(
    /;Les causes;fr;2;7;7;"3,50";.*;Parle en chuchotant;0;0;0;;invention;;en parlant\r\n/,
  );
  expect(await file('CHAT')).toContain('\n*CHI:\til tombe à Zanzibar .\n@New Episode\n');
  expect(await file('SALT')).toContain('\nC alors elle chante, et ses amis la retrouvent.\n');

  const archive = await saved(tablet, 'Exporter toutes ses données');
  execFileSync('python3', ['-m', 'zipfile', '--extract', archive, `${archive}.d`]);
  const everything = readFileSync(`${archive}.d/child.json`, 'utf8');
  for (const kept of [...CAPUCINE, 'Parle en chuchotant']) expect(everything).toContain(kept);
  expect(everything).not.toContain('Le loup de');

  const traces = () =>
    ['Capucine', 'Zanzibar', 'chuchotant', 'DUPRAZ'].filter((trace) => isOnDisk(server, trace));
  expect(traces()).toEqual(['Capucine', 'Zanzibar', 'chuchotant']);
  await button(tablet, 'Effacer cet enfant').click();
  await button(tablet, 'Oui, continuer').click();
  await expect(link(tablet, /3 histoires/)).toHaveCount(2);
  expect(traces()).toEqual([]);
  expect(await tablet.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Capucine|Zanzibar/);
  await tablet.goto('./#/shelf');
  await expect(tablet.getByText(/^Tom et Zoé/)).toHaveCount(3);
  await inspect(tablet, 'follow-shelf-tablet');
  await tablet.goto(gallery);
  await expect(tablet.getByRole('article')).toContainText(['Le loup de Tom', 'Le loup de Zoé']);
  await expect(tablet.getByRole('article')).toHaveCount(2);
  await inspect(tablet, 'follow-gallery-tablet');
});

test('a shared screen locks for any game, opens for a moment to mark, and opens with the recovery code', async ({
  device,
}) => {
  const board = await device('tv');
  await board.goto('./#/follow');
  const code = await protect(board);
  await button(board, 'Ajouter des enfants').click();
  await board.getByLabel('Prénoms ou liste de classe').fill('Léa, Tom et Zoé');
  await button(board, 'Ajouter 3 enfants').click();
  await prepareLesson(board, 'Le dragon', async () => {
    await button(board, 'Choisir des cartes').click();
    await button(sheet(board), 'Personnage').click();
    await button(sheet(board), 'Un dragon').click();
    await button(sheet(board), 'Fermer').click();
  });
  const otherTab = await board.context().newPage();
  await otherTab.goto('./#/follow');
  await expect(link(otherTab, /^Léa/)).toBeVisible();
  await board.bringToFront();

  for (const away of ['Tom', 'Zoé']) await button(board, away).click();
  await board.getByRole('combobox', { name: 'Séance' }).selectOption({ label: 'Le dragon' });
  await inspect(board, 'follow-overview-tv');
  await start(board);
  await expect(banner(otherTab)).toHaveText('Le suivi est verrouillé');
  await otherTab.close();
  await writeStory(board, 'Léa', 'Deux dragons dormaient.');
  await expect(button(board, 'Observer le récit')).toHaveCount(0);

  await tool(board, 'Observer le récit');
  await unlock(board, '1234');
  await expect(sheet(board)).toContainText('Ce n’est pas le bon code');
  await unlock(board);
  const dragon = button(sheet(board), /^Un dragon.*dragons/);
  await expect(dragon).toHaveAttribute('aria-pressed', 'false');
  await mark(board, 'But', 'Avec aide');
  await mark(board, 'Lieu', 'Sans aide');
  await mark(board, 'Temps', 'Absent');
  await inspect(board, 'follow-marks-tv');
  await dragon.click();
  await board.getByRole('textbox', { name: 'Note' }).fill('Tapée au dernier moment');
  const locked = board.waitForResponse(/follow\/lock/);
  await board.keyboard.press('Escape');
  await locked;

  await board.goto('./#/follow');
  await button(board, 'Code oublié').click();
  await expect(sheet(board)).toContainText(SHELF);
  await board.getByLabel('Code de secours').fill(code.toLowerCase());
  await board.getByLabel('Nouvelle phrase secrète').fill('une phrase toute neuve');
  await button(board, 'Enregistrer').click();
  await button(board, 'C’est noté').click();
  await chooseCode(board, '1789');
  await link(board, /^Observer Léa/).click();
  await expect(board.getByRole('textbox', { name: 'Note' })).toHaveValue('Tapée au dernier moment');
  await expect(button(board, /^Un dragon/)).toHaveAttribute('aria-pressed', 'true');

  await board.goto('./#/follow/privacy');
  await board.getByLabel('Durée de conservation').selectOption({ label: '1 an' });
  await button(board, 'Appliquer cette durée').click();
  await button(board, 'Oui, continuer').click();
  await expect(board.getByText('Une histoire passe à la corbeille après 1 an')).toBeVisible();
  await inspect(board, 'follow-privacy-tv');

  await Promise.all([board.waitForResponse(/follow\/lock/), board.goto('./#/fabrique')]);
  await link(board, 'Suivi des enfants').click();
  await expect(banner(board)).toHaveText('Le suivi est verrouillé');
});

test('on the adult’s own phone the marks are one tap away, and a class gets several tables', async ({
  device,
}) => {
  const phone = await device('phone');
  await phone.goto('./#/follow');
  await protect(phone);
  await button(phone, 'Ajouter des enfants').click();
  await phone.getByLabel('Prénoms ou liste de classe').fill('Ada, Bo, Cy, Dan, Eva, Flo, Gus, Hal, Ivy');
  await inspect(phone, 'follow-list-phone');
  await button(phone, 'Ajouter 9 enfants').click();
  await prepareLesson(phone, 'Vite', () => inspect(phone, 'follow-lesson-phone'));
  await phone.getByLabel('Les enfants touchent ou voient cet écran').uncheck();
  await start(phone);
  await button(phone, 'Ouvrir les tables').click();
  await expect(phone.getByTestId('code')).toHaveCount(4);

  await phone.goto('./#/follow');
  await link(phone, /^Ada\b/).click();
  await button(phone, /^Modifier$/).click();
  await phone.getByLabel('Prénom ou surnom').fill('Adèle');
  await phone.getByRole('radio', { name: 'Hibou' }).check();
  await inspect(phone, 'follow-edit-phone');
  await button(phone, 'Enregistrer').click();
  await expect(banner(phone)).toContainText('Adèle');
  await expect(phone.getByRole('option', { name: 'Vite', selected: true })).toBeAttached();
  await start(phone);
  await expect(banner(phone)).toContainText('Adèle, raconte');
  await inspect(phone, 'follow-telling-phone');
  await button(phone, 'Observer le récit').click();
  await mark(phone, 'Lieu', 'Sans aide');
  await inspect(phone, 'follow-sheet-phone');
});
