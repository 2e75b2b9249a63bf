// What stands around a list's children: titles, totals, greetings and the teacher's name.

import { ADULT } from './headings';
import { hasFirstName, plain, withoutBullet, wordsOf } from './names';

/** Some are surnames too: « Page » takes a number, and none counts before a first name alone. */
const TITLE =
  /^(classe?|liste?|effectifs?|total|ecole|school|annee|year|groupe?|equipe|niveau|edite|imprime|printed)\b(?![-'])|^page \d|^sep=|:$/;
const TOTAL = /^\d+ (eleves|enfants|filles|garcons|pupils|children)\b/;
const GREETING =
  /^(bonjour|bonsoir|bonne|salut|merci|cordialement|voici|hello|hi|dear|thanks|regards)( |\W*$)/;
const COURTESY = /^(mme|mlle|madame|monsieur|mrs?|miss|m\.|ms\.?(?= [a-z]{3}))[ .]/;
/** « CE1 de Mme Roy », « Les grands de Sophie ». */
const SOMEONES_CLASS =
  /^(cp|c[em][12]|[pmg]s|les \w+) (de |du |d')|\b(de|avec|with) (mme|mlle|madame|monsieur|mrs?|m\.)[ .]/;

export const isAdult = (name: string): boolean => COURTESY.test(plain(name));

export function isTitle(cell: string): boolean {
  const text = plain(withoutBullet(cell));
  if (isAdult(text) || GREETING.test(text) || SOMEONES_CLASS.test(text) || TOTAL.test(plain(cell)))
    return true;
  const isPupil = wordsOf(text).length === 2 && hasFirstName(text) && !text.includes(':');
  return !isPupil && (TITLE.test(text) || ADULT.test(text.split(/[ :]/)[0] ?? ''));
}
