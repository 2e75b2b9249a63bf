// The CSS and HTML that components and style sheets use.

import postcss from 'postcss';
import { parse } from 'svelte/compiler';
import { find, lineAt } from './support.js';

/** @typedef {import('./support.js').Use} Use */

/** Where MDN keeps CSS functions and units. */
const FAMILIES = ['css.types', ...Object.keys(find('css.types') ?? {}).map((type) => `css.types.${type}`)];

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {string[]} Its first group, in each match.
 */
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found = '']) => found);

/**
 * @param {string} property
 * @param {string} value
 * @returns {string[]}
 */
function inDeclaration(property, value) {
  const bare = value.replace(/--[\w-]+|'[^']*'|"[^"]*"/g, '');
  const functions = all(bare, /([a-z][\w-]*)\(/g);
  return [
    `css.properties.${property}`,
    ...all(bare, /\b([a-z][\w-]*)/g).map((word) => `css.properties.${property}.${word}`),
    ...functions.flatMap((name) => FAMILIES.map((family) => `${family}.${name}`)),
    ...(functions.includes('linear') ? ['css.types.easing-function.linear-function'] : []),
    ...all(bare, /\b(rgb|hsl|hwb|lab|lch|oklab|oklch)\(\s*from\b/g).map(
      (name) => `css.types.color.${name}.relative_syntax`,
    ),
    ...all(bare, /\b\d+([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
  ];
}

/**
 * Nesting and ranges in media queries are left out, since the build rewrites them.
 * @param {import('postcss').ChildNode} node
 * @returns {string[]}
 */
function inRule(node) {
  if (node.type === 'decl') return inDeclaration(node.prop, node.value);
  if (node.type === 'rule')
    return all(node.selector, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`);
  if (node.type !== 'atrule') return [];
  const rule = `css.at-rules.${node.name}`;
  const queries = /\bstyle\(/.test(node.params) ? ['style_queries_for_custom_properties'] : [];
  return [rule, ...[...queries, ...all(node.params, /\(([a-z][\w-]*)/g)].map((name) => `${rule}.${name}`)];
}

/**
 * @param {string} file
 * @param {string} css
 * @param {number} firstLine
 * @returns {Use[]}
 */
export function usesInStyles(file, css, firstLine = 1) {
  /** @type {Use[]} */
  const uses = [];
  postcss.parse(css).walk((node) => {
    const line = firstLine - 1 + (node.source?.start?.line ?? 1);
    uses.push(...inRule(node).map((feature) => ({ file, line, feature })));
  });
  return uses;
}

/**
 * @param {string} file
 * @param {string} text
 * @returns {Use[]}
 */
export function usesInComponent(file, text) {
  const { css, fragment } = parse(text, { modern: true });
  const uses = css ? usesInStyles(file, css.content.styles, lineAt(text, css.content.start)) : [];
  /** @param {unknown} node */
  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return;
    if ('type' in node && node.type === 'RegularElement') {
      const {
        name: tag,
        start,
        attributes,
      } = /** @type {import('svelte/compiler').AST.RegularElement} */ (node);
      uses.push({ file, line: lineAt(text, start), feature: `html.elements.${tag}` });
      for (const attribute of attributes) {
        if (!('name' in attribute)) continue;
        const { name, type } = attribute;
        const features =
          type === 'StyleDirective'
            ? inDeclaration(name, text.slice(attribute.start, attribute.end).split('=')[1] ?? '')
            : [
                `html.elements.${tag}.${name}`,
                `html.global_attributes.${name}`,
                ...['Element', 'HTMLElement'].map((owner) => `api.${owner}.${name.replace(/^on/, '')}_event`),
              ];
        uses.push(...features.map((feature) => ({ file, line: lineAt(text, attribute.start), feature })));
      }
    }
    Object.values(node).forEach(visit);
  };
  visit(fragment);
  return uses;
}
