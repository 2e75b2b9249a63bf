import { readdirSync } from 'node:fs';

/** @typedef {{ selector: string, message: string }} Restriction */

const IMPORTS =
  ':matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType)';
/** In a selector, a plain slash would end the regular expression. */
const SLASH = String.raw`\x2F`;
const UP = String.raw`\.\.${SLASH}`;
/** Data, not code. Like the layers' names, its path starts from `src`. */
const DECKS = '../../decks';

/**
 * Forbids the imports whose path matches a regular expression.
 * @param {string} pattern
 * @param {string} message
 * @returns {Restriction}
 */
function forbid(pattern, message) {
  return { selector: `${IMPORTS}[source.value=/${pattern}/]`, message };
}

/** A layer is read from the start of a path, which these would hide. */
const INDIRECT = [
  forbid(String.raw`^${SLASH}|(^\.|[^.])${SLASH}\.\.?${SLASH}`, 'Import by the shortest relative path.'),
  { selector: 'ImportExpression[source.type!="Literal"]', message: 'Give import() a plain string.' },
];

/**
 * For a file `depth` folders under `src`, forbids whatever else is in `src` but `allowed`.
 * @param {number} depth
 * @param {string[]} allowed
 * @param {string} message
 * @returns {Restriction}
 */
function only(depth, allowed, message) {
  const toSrc = depth === 0 ? String.raw`\.${SLASH}` : UP.repeat(depth);
  const names = allowed.map((name) => name.replaceAll('.', '\\.').replaceAll('/', SLASH));
  return forbid(String.raw`^${toSrc}(?!(${names.join('|')})(\.ts)?(${SLASH}|$))`, message);
}

/**
 * ESLint's settings that let each folder or module of `src` import only the layers below its own.
 * @param {string[][]} layers The lowest first.
 * @param {Restriction[]} others The other uses of `no-restricted-syntax`, since its settings do not add up.
 * @returns {import('eslint').Linter.Config[]}
 */
export function keepLayers(layers, others) {
  const paths = readdirSync(new URL('../../src', import.meta.url), { recursive: true, encoding: 'utf8' });
  const depths = Math.max(...paths.map((path) => path.split(/[\\/]/).length));
  /** @type {(glob: string, restrictions: Restriction[]) => import('eslint').Linter.Config} */
  const restrict = (glob, restrictions) => ({
    files: [glob],
    rules: { 'no-restricted-syntax': ['error', ...restrictions, ...INDIRECT, ...others] },
  });
  const unlisted = {
    selector: 'Program',
    message: 'Give this folder or module a layer in eslint.config.js.',
  };
  return [
    restrict('src/**/*.{js,ts,svelte}', [unlisted]),
    ...layers.flatMap((layer, level) =>
      layer.flatMap((name) => {
        const allowed = [name, DECKS, ...layers.slice(0, level).flat()];
        const message = `${name} may import only from the layers below it, listed in eslint.config.js.`;
        return Array.from({ length: depths }, (_, depth) => {
          const glob =
            depth === 0 ? `${name}{,.ts,.test.ts}` : `${name}/${'*/'.repeat(depth - 1)}*.{js,ts,svelte}`;
          return restrict(`src/${glob}`, [only(depth, allowed, message)]);
        });
      }),
    ),
  ];
}
