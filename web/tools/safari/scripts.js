// The browser's functions that scripts use. The type checker says whose method each one is.

import { SourceMap } from 'node:module';
import { svelte2tsx } from 'svelte2tsx';
import ts from 'typescript';

/** @typedef {import('./support.js').Use} Use */

/** @type {ts.CompilerOptions} */
const OPTIONS = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: ['svelte'],
  allowJs: true,
  strict: true,
};
/** What svelte2tsx's output calls. Without it, the items of an `{#each}` would have no type. */
const SHIMS = 'node_modules/svelte2tsx/svelte-shims-v4.d.ts';
const PATTERNS = Object.entries({
  lookbehind_assertion: /\(\?<[=!]/,
  modifier: /\(\?[ims-]+:/,
});

/**
 * @param {Map<string, string>} sources The text of scripts and components, by absolute path.
 * @returns {Use[]}
 */
export function usesInScripts(sources) {
  /** @type {Map<string, { file: string, text: string, map?: SourceMap }>} */
  const scripts = new Map();
  for (const [file, text] of sources) {
    if (file.endsWith('.svelte')) {
      const { code, map } = svelte2tsx(text, { filename: file, isTsFile: true });
      scripts.set(`${file}.as.ts`, { file, text: code, map: new SourceMap(JSON.parse(map.toString())) });
    } else scripts.set(file, { file, text });
  }
  const host = ts.createCompilerHost(OPTIONS, true);
  host.readFile = (path) => scripts.get(path)?.text ?? ts.sys.readFile(path);
  const program = ts.createProgram([...scripts.keys(), SHIMS], OPTIONS, host);
  const checker = program.getTypeChecker();

  /** @type {Use[]} */
  const uses = [];
  for (const [path, { file, map }] of scripts) {
    const source = program.getSourceFile(path);
    if (!source) throw new Error(`${file} was not read`);
    /** @param {ts.Node} node */
    const visit = (node) => {
      for (const feature of featuresOf(node, program, checker)) {
        const { line, character } = source.getLineAndCharacterOfPosition(node.getStart());
        const original = map?.findEntry(line, character);
        uses.push({
          file,
          feature,
          line: 1 + (original && 'originalLine' in original ? original.originalLine : line),
        });
      }
      // Types are gone before a browser sees the code.
      if (!ts.isTypeNode(node) || ts.isExpressionWithTypeArguments(node)) node.forEachChild(visit);
    };
    visit(source);
  }
  return uses;
}

/**
 * Each path that the node may have in MDN's data.
 * @param {ts.Node} node
 * @param {ts.Program} program
 * @param {ts.TypeChecker} checker
 * @returns {string[]}
 */
function featuresOf(node, program, checker) {
  if (ts.isRegularExpressionLiteral(node) && /v[a-z]*$/.test(node.text)) {
    return ['javascript.builtins.RegExp.unicodeSets'];
  }
  if (
    ts.isRegularExpressionLiteral(node) ||
    ts.isStringLiteralLike(node) ||
    ts.isTemplateLiteralToken(node)
  ) {
    const found = PATTERNS.filter(([, pattern]) => pattern.test(node.text));
    return found.map(([name]) => `javascript.regular_expressions.${name}`);
  }
  if (!ts.isIdentifier(node)) return [];
  const destructured = ts.isBindingElement(node.parent) && ts.isObjectBindingPattern(node.parent.parent);
  const symbol = destructured
    ? checker.getTypeAtLocation(node.parent.parent).getProperty(node.text)
    : checker.getSymbolAtLocation(node);
  const declaration = symbol?.declarations?.find((one) =>
    program.isSourceFileDefaultLibrary(one.getSourceFile()),
  );
  if (!declaration) return [];

  const name = node.text;
  const owner = ts.findAncestor(
    declaration.parent,
    (above) =>
      ts.isInterfaceDeclaration(above) || ts.isModuleDeclaration(above) || ts.isVariableDeclaration(above),
  );
  const ownerName = owner && ts.getNameOfDeclaration(/** @type {ts.Declaration} */ (owner))?.getText();
  if (!ownerName) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

  // A member may be declared in a mixin, which MDN lists under each interface that has it.
  const holder = ts.isPropertyAccessExpression(node.parent) ? node.parent.expression : node.parent.parent;
  const owners = new Set([
    ownerName,
    ...lineage(checker.getTypeAtLocation(holder).getNonNullableType(), checker),
  ]);
  const member = owner && ts.isInterfaceDeclaration(owner) ? name : `${name}_static`;
  return [...owners].flatMap((typeName) => {
    const known = typeName.replace(/^Readonly|Constructor$/, '').replace('IteratorObject', 'Iterator');
    return [
      `api.${known}.${member}`,
      `javascript.builtins.${known}.${name}`,
      `javascript.builtins.Intl.${known}.${name}`,
    ];
  });
}

/**
 * The names of a type and of all that it extends.
 * @param {ts.Type} type
 * @param {ts.TypeChecker} checker
 * @returns {string[]}
 */
function lineage(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((one) => lineage(one, checker));
  const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
  const own = type.getSymbol()?.name;
  return [...(own ? [own] : []), ...bases.flatMap((base) => lineage(base, checker))];
}
