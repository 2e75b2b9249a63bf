// Safari 16.0 came out in 2022. See eslint.config.js for scripts.

/** It has these, though another browser did not yet. */
const IN_SAFARI_16 = [
  'container',
  'container-type',
  'mask',
  'outline',
  'overscroll-behavior',
  'paint-order',
  'zoom',
];
/** Without these a page is only a little plainer, or the build adds Safari's prefix. */
const ORNAMENTS = [
  ...['accent-color', 'forced-color-adjust', 'line-clamp', 'print-color-adjust', 'resize'],
  ...['scrollbar-color', 'scrollbar-width', 'text-wrap', 'user-select'],
];

export default {
  plugins: ['stylelint-plugin-use-baseline'],
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  rules: {
    'plugin/use-baseline': [
      true,
      {
        available: 2022,
        ignoreAtRules: ['container'],
        ignoreSelectors: ['has'],
        ignoreUnits: ['cqw', 'cqh'],
        ignoreProperties: Object.fromEntries([...IN_SAFARI_16, ...ORNAMENTS].map((name) => [name, ['/.+/']])),
      },
    ],
  },
};
