import { expect, test } from 'vitest';
import { de } from './locale.svelte';

test.each([
  ['Léa', 'de Léa'],
  ['Leslie', 'de Leslie'],
  ['Émile', 'd’Émile'],
  ['Yves', 'd’Yves'],
  ['Yanis', 'de Yanis'],
  ['Les Tigres', 'des Tigres'],
  ['le groupe bleu', 'du groupe bleu'],
  ['La Tribu', 'de La Tribu'],
])('%s gives %s', (name, expected) => expect(de(name)).toBe(expected));
