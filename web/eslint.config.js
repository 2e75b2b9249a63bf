import js from '@eslint/js';
import baseline from 'eslint-plugin-baseline-js';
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

/**
 * Safari 16.0 came out in 2022. It has what we use of these, though another browser did not yet. Anything
 * else that is newer needs a fallback, and a comment that says what it is.
 */
const IN_SAFARI_16 = [
  ...['abortsignal-timeout', 'canvas-2d', 'canvas-2d-willreadfrequently', 'execcommand', 'keyboard-events'],
  ...['media-capture', 'share', 'web-audio'],
];

const ELEMENT_TAKEN_FOR_GRANTED = {
  selector:
    'SvelteScriptElement > VariableDeclaration[kind="let"] > * > Identifier.id > * > TSTypeReference[typeName.name=/Element$/]',
  message: 'Add "| undefined": a binding is cleared with its component, and a late callback may still run.',
};

// The plugin knows regular expressions only as a whole.
const LOOKBEHIND = {
  selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]',
  message: 'Before 16.4, Safari runs no script that has a lookbehind.',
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
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: ['src/**/*.test.ts'],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    plugins: { baseline },
    rules: {
      'baseline/use-baseline': [
        'error',
        {
          available: 2022,
          ignoreFeatures: IN_SAFARI_16,
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
        },
      ],
    },
  },
  keepLayers(LAYERS, [ELEMENT_TAKEN_FOR_GRANTED, LOOKBEHIND]),
);
