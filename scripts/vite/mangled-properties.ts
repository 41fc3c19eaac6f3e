// Selects the property names that the minifier may shorten. Stored data, files and messages are plain objects, so a
// name that any object literal or type mentions is never selected.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import type { Plugin } from 'vite';

const SOURCE_DIRECTORY = fileURLToPath(new URL('../../src/', import.meta.url));

/** Browser tests and the benchmark read these from the page. */
const TESTED_NAMES = [
  'advance',
  'advanceFrame',
  'camera',
  'currentContent',
  'hasUnsavedChanges',
  'modelTask',
  'session',
  'updateStats',
  'viewServices',
];

const INITIALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = `0123456789abcdefghijklmnopqrstuvwxyz${INITIALS}`;

function listNodes(node: ts.Node, nodes: ts.Node[] = []): ts.Node[] {
  nodes.push(node);
  ts.forEachChild(node, (child) => void listNodes(child, nodes));
  return nodes;
}

/** Returns true if `identifier` is declared, imported, destructured or followed by a dot, none of which lists keys. */
function isStaticUse(identifier: ts.Identifier): boolean {
  const { parent } = identifier;
  if (ts.isVariableDeclaration(parent))
    return parent.name === identifier || ts.isObjectBindingPattern(parent.name);
  return ts.isImportSpecifier(parent) ? !parent.propertyName : ts.isPropertyAccessExpression(parent);
}

/** Returns the name of the capitalized constant that `literal` initializes, such as `BALL`. */
function findTableName({ parent }: ts.Node): string | undefined {
  if (ts.isAsExpression(parent)) return findTableName(parent);
  return ts.isVariableDeclaration(parent) ? /^[A-Z]\w+$/.exec(parent.name.getText())?.[0] : undefined;
}

function isExport(node: ts.Node): boolean {
  return (
    ts.isExportSpecifier(node) ||
    Boolean(ts.getCombinedModifierFlags(node as ts.Declaration) & ts.ModifierFlags.Export)
  );
}

/**
 * Returns the members of classes, and the keys of constant tables that are only read with a dot. Omits a name that
 * also occurs as a string, an export, a member of a type, a key of any other object literal, a decorated member or a
 * template's property binding, and every name in a migration, which reads keys that no current code writes.
 */
export function findMangledProperties(sourceByPath: Record<string, string>): string[] {
  const nodes = Object.entries(sourceByPath).flatMap(([path, source]) =>
    listNodes(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true)),
  );
  const dynamicNames = new Set(
    nodes.flatMap((node) => (ts.isIdentifier(node) && !isStaticUse(node) ? node.text : [])),
  );
  const selected = new Set<string>();
  const reserved = new Set(TESTED_NAMES);
  for (const node of nodes) {
    if (ts.isStringLiteralLike(node)) reserved.add(node.text);
    if (ts.isTemplateLiteralToken(node))
      for (const [, name] of node.text.matchAll(/\.(\w+)=/g)) reserved.add(name);
    if (!ts.isIdentifier(node) || (node.parent as ts.NamedDeclaration).name !== node) continue;
    const { parent, text } = node;
    if (node.getSourceFile().fileName.includes('migrat')) reserved.add(text);
    if (ts.isClassLike(parent.parent) || ts.isParameterPropertyDeclaration(parent, parent.parent)) {
      (ts.canHaveDecorators(parent) && ts.getDecorators(parent) ? reserved : selected).add(text);
    } else if (ts.isObjectLiteralExpression(parent.parent)) {
      const tableName = findTableName(parent.parent);
      (tableName && !dynamicNames.has(tableName) ? selected : reserved).add(text);
    } else if (ts.isTypeElement(parent) || isExport(parent)) {
      reserved.add(text);
    }
  }
  return [...selected].filter((name) => name.length > 3 && !reserved.has(name));
}

/** A capital and one more character: no property of ours, of a library or of the DOM has such a name. */
function getShortName(index: number): string {
  const initial = INITIALS[Math.floor(index / DIGITS.length)];
  if (!initial) throw new RangeError(`Property index ${index} exceeds the number of two-character names`);
  return initial + DIGITS[index % DIGITS.length];
}

/** Gives Terser one table of short names for all chunks. Terser itself leaves the names of browser APIs alone. */
export function createManglePlugin(): Plugin {
  return {
    name: 'brickyard-mangle',
    apply: ({ build }, { command }) => command === 'build' && build?.minify === 'terser',
    config() {
      const paths = ts.sys.readDirectory(SOURCE_DIRECTORY, ['.ts']);
      const names = findMangledProperties(
        Object.fromEntries(
          paths.map((path) => [path.slice(SOURCE_DIRECTORY.length), readFileSync(path, 'utf8')]),
        ),
      );
      const props = Object.fromEntries(names.map((name, index) => [`$${name}`, getShortName(index)]));
      const properties = { regex: new RegExp(`^(${names.join('|')})$`) };
      return { build: { terserOptions: { mangle: { properties }, nameCache: { props: { props } } } } };
    },
  };
}
