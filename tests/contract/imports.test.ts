import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { loadESLint } from 'eslint';
import ts from 'typescript';
import { expect, it } from 'vitest';

const SOURCE_FILES = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => `src/${name}`);

/** Returns the source files that `file` imports. Type imports and `import()` count. */
function listImports(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => posix.join(posix.dirname(file), fileName))
    .flatMap((path) =>
      [`${path}.ts`, `${path}/index.ts`].filter((candidate) => SOURCE_FILES.includes(candidate)),
    );
}

const FILE_EDGES = SOURCE_FILES.flatMap((from) =>
  listImports(from).map((to) => ({ from, to, cause: `${from} > ${to}` })),
);

/** Returns the edge between the sibling directories that hold its two files, or none if one directory holds the other. */
function getDirectoryEdges({ from, to, cause }) {
  const [fromParts, toParts] = [from, to].map((file) => posix.dirname(file).split('/'));
  const depth = fromParts.findIndex((name, index) => name !== toParts[index]);
  if (depth < 0 || depth >= toParts.length) return [];
  return [
    { from: fromParts.slice(0, depth + 1).join('/'), to: toParts.slice(0, depth + 1).join('/'), cause },
  ];
}

/** Returns the `cause` of each of `edges` that is part of a cycle. */
function findCyclicEdges(edges) {
  const targetsBySource = new Map();
  for (const { from, to } of edges) targetsBySource.set(from, new Set(targetsBySource.get(from)).add(to));
  const isCyclic = ({ from, to }) => {
    const reachable = new Set([to]);
    for (const node of reachable) targetsBySource.get(node)?.forEach((target) => reachable.add(target));
    return reachable.has(from);
  };
  return edges.filter(isCyclic).map(({ cause }) => cause);
}

it('has no import cycle between files', () => {
  expect(FILE_EDGES.length).toBeGreaterThan(SOURCE_FILES.length);
  expect(findCyclicEdges(FILE_EDGES)).toEqual([]);
});

it('has no import cycle between directories', () => {
  expect(findCyclicEdges(FILE_EDGES.flatMap(getDirectoryEdges))).toEqual([]);
});

const linter = new (await loadESLint({ useFlatConfig: true }))();

it.each([
  ['src/games/bricks/rules/physics/example.ts', '../../view/view'],
  ['src/games/bricks/rules/physics/example.ts', '../../../../platform/graphics/drawing'],
  ['src/games/bricks/levels/content/example.ts', '../../messages'],
  ['src/games/jumper/view/example.ts', '../../bricks/rules/state'],
  ['src/games/shared/example.ts', '../bricks/rules/state'],
  ['src/app/levels/editor/example.ts', '../../../games/bricks/levels/level'],
  ['src/storage/example.ts', '../games/bricks/levels/level'],
  ['src/ui/components/example.ts', '../../storage/preferences'],
  ['src/cli/example.ts', '../games/bricks/view/view'],
])('has a lint rule that stops %s from importing %s', async (filePath, specifier) => {
  const [{ messages }] = await linter.lintText(`import '${specifier}';\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['no-restricted-imports']);
});
