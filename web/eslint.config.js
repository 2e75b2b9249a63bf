import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { keepLayers } from './tools/eslint/layers.js';

/** The folders and modules of `src`, the lowest first. Each imports only from lower layers than its own. */
const LAYERS = [
  ['build', 'protocol', 'storage', 'lists', 'route.svelte'],
  ['i18n'],
  ['ui'],
  ['net'],
  ['drafts', 'host', 'narrator', 'offline'],
  ['builder-kit', 'drawing', 'listening', 'secure', 'tellers'],
  ['shelf', 'table'],
  ['book'],
  ['tale', 'cards', 'builder', 'follow', 'home', 'operator'],
  ['pages', 'about'],
  ['App.svelte'],
  ['main'],
];

const ELEMENT_TAKEN_FOR_GRANTED = {
  selector:
    'SvelteScriptElement > VariableDeclaration[kind="let"] > * > Identifier.id > * > TSTypeReference[typeName.name=/Element$/]',
  message: 'Add "| undefined": a binding is cleared with its component, and a late callback may still run.',
};

export default defineConfig(
  { ignores: ['dist', 'test-results', 'src/protocol.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    // French typography needs no-break spaces.
    rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true, skipRegExps: true }] },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: ['src/**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  keepLayers(LAYERS, [ELEMENT_TAKEN_FOR_GRANTED]),
);
