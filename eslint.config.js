import { readdirSync } from 'node:fs';
import { URL } from 'node:url';
import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import ts from 'typescript-eslint';

const GAME_IDS = readdirSync(new URL('src/games', import.meta.url)).filter(
  (name) => !/^shared$|\.ts$/.test(name),
);
const LAYERS = ['core', 'levels', 'platform', 'storage', 'ui', 'games', 'app', 'cli'];
const PURE_GAME_DIRECTORIES = ['rules', 'levels'];

const createDirectoryPatterns = (names) => names.map((name) => `../**/${name}/**`);

/** Returns the rule that `files` may import only `allowedLayers`, and nothing that matches `forbiddenPatterns`. */
function restrictImports(files, allowedLayers, forbiddenPatterns = []) {
  const group = [
    ...createDirectoryPatterns(LAYERS.filter((name) => !allowedLayers.includes(name))),
    ...(allowedLayers.includes('ui') ? [] : ['lit', 'lit/*', '@lit/*']),
    ...(files.includes('storage') ? [] : ['idb']),
    ...(allowedLayers.includes('cli') ? [] : ['node:*']),
    ...forbiddenPatterns,
  ];
  const message = 'See the layer table in docs/development/architecture.md.';
  return {
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

/** Returns patterns for each file and directory of a game, except its pure directories. */
function createImpurePatterns(gameId) {
  return readdirSync(new URL(`src/games/${gameId}`, import.meta.url))
    .filter((name) => !PURE_GAME_DIRECTORIES.includes(name))
    .map((name) => (name.endsWith('.ts') ? `../**/${name.slice(0, -3)}` : `../**/${name}/**`));
}

function restrictGameImports(gameId) {
  const otherGames = createDirectoryPatterns(GAME_IDS.filter((id) => id !== gameId));
  const impure = [...createImpurePatterns(gameId), '../**/shared/**', '../**/types'];
  return [
    restrictImports(
      `src/games/${gameId}/**`,
      ['core', 'levels', 'platform', 'ui'],
      [...otherGames, '../**/registry'],
    ),
    ...PURE_GAME_DIRECTORIES.map((name) =>
      restrictImports(`src/games/${gameId}/${name}/**`, ['core', 'levels'], [...otherGames, ...impure]),
    ),
  ];
}

const IMPURE_GLOBALS =
  `window self globalThis document navigator location Date performance crypto fetch localStorage
  indexedDB setTimeout setInterval requestAnimationFrame process`.split(/\s+/);
const NONDETERMINISTIC_MATH =
  `random sin cos tan asin acos atan atan2 sinh cosh tanh hypot pow exp expm1 log log2 log10
  log1p cbrt`.split(/\s+/);

const DESTRUCTURING_LOOP_RESTRICTION = {
  selector: 'ForStatement > VariableDeclaration > VariableDeclarator[id.type=/Pattern$/]',
  message: 'Rollup 4.18 drops the arguments of a call here: destructure before the loop.',
};

export default ts.config(
  { ignores: ['dist', 'dist-cli', 'test-results'] },
  js.configs.recommended,
  ...ts.configs.strict,
  { ...lit.configs['flat/recommended'], files: ['src/{app,games,ui}/**'] },
  { rules: { 'object-shorthand': 'error', 'no-useless-rename': 'error' } },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-syntax': ['error', DESTRUCTURING_LOOP_RESTRICTION],
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['tests/**', 'scripts/**'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  restrictImports('src/core/**', []),
  restrictImports('src/levels/**', ['core']),
  restrictImports('src/platform/**', ['core']),
  restrictImports('src/storage/**', ['core', 'levels']),
  restrictImports('src/ui/**', ['core', 'platform', 'ui']),
  restrictImports('src/games/**', ['core', 'levels', 'platform', 'ui'], createDirectoryPatterns(GAME_IDS)),
  ...GAME_IDS.flatMap(restrictGameImports),
  restrictImports(
    'src/app/**',
    ['core', 'levels', 'platform', 'storage', 'ui', 'games'],
    ['../**/games/*', '!../**/games/registry', '!../**/games/types'],
  ),
  restrictImports(
    'src/cli/**',
    ['core', 'levels', 'games', 'cli'],
    ['../**/games/*.ts', '../**/games/*/*', ...PURE_GAME_DIRECTORIES.map((name) => `!../**/games/*/${name}`)],
  ),
  {
    // `no-restricted-imports` does not check `import()`.
    files: ['src/app/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        DESTRUCTURING_LOOP_RESTRICTION,
        {
          selector: 'ImportExpression[source.value=/\\bgames\\b/]',
          message: 'Load game code through its manifest.',
        },
      ],
    },
  },
  {
    files: ['src/core/**', 'src/levels/**', `src/games/*/{${PURE_GAME_DIRECTORIES}}/**`],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
      'no-restricted-properties': [
        'error',
        ...NONDETERMINISTIC_MATH.map((property) => ({
          object: 'Math',
          property,
          message: 'Its result differs between engines or runs: use core/math.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        DESTRUCTURING_LOOP_RESTRICTION,
        {
          selector: "[operator='**'], [operator='**=']",
          message: 'Its result differs between engines: multiply.',
        },
      ],
    },
  },
);
