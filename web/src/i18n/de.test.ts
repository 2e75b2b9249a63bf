import { expect, test } from 'vitest';
import { de, inSentence } from './locale.svelte';

test.each([
  ['Léa', 'de Léa'],
  ['Leslie', 'de Leslie'],
  ['Émile', 'd’Émile'],
  ['Yves', 'd’Yves'],
  ['Yanis', 'de Yanis'],
  ['Les Tigres', 'des Tigres'],
  ['le groupe bleu', 'du groupe bleu'],
  ['La Tribu', 'de la Tribu'],
  ['Équipe rouge', 'de l’équipe rouge'],
  ['Equipe 2', 'de l’équipe 2'],
  ['Groupe B', 'du groupe B'],
  ['Table 3', 'de la table 3'],
  ["L'Escadron", 'de l’Escadron'],
  ['Lana', 'de Lana'],
])('%s gives %s', (name, expected) => expect(de(name)).toBe(expected));

test.each([
  ['Léa', 'Léa'],
  ['Leslie', 'Leslie'],
  ['Les Renards', 'les Renards'],
  ['Équipe rouge', 'l’équipe rouge'],
])('in a sentence, %s is %s', (name, expected) => expect(inSentence(name)).toBe(expected));
