import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { getFixturePath, readFixture } from '../../support/level-samples';
import { createZip } from '../../support/zip';

const INSTALL_TIMEOUT_MS = 300_000;
const directory = mkdtempSync(join(tmpdir(), 'brickyard-'));
const repositoryCopy = join(directory, 'copy');

/** The environment of a user's shell: omits the variables that npm, git and Vitest set for this process. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|GIT_|NODE_ENV|VITEST)/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

async function runProgram(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
}

/** Packs a copy of the working tree without node_modules, so that the build does not overwrite dist/. */
async function packWorkingTree() {
  const ignored = ['.git', ...readFileSync('.gitignore', 'utf8').match(/\S+/g)];
  cpSync('.', repositoryCopy, { recursive: true, filter: (path) => !ignored.includes(relative('.', path)) });
  return runProgram(repositoryCopy, 'npm', 'pack', '--silent', '--pack-destination', directory);
}

/**
 * Commits the packed copy as a git repository. npm runs `prepare` twice in a clone of it, and both builds
 * would repeat that of `npm pack` on the same sources. The committed `build` script therefore only checks
 * that the clone has installed its own vite, and copies the output of the first build.
 */
async function commitWithCachedBuild() {
  const packageJsonPath = join(repositoryCopy, 'package.json');
  const packageJson = JSON.parse(readFileSync(packageJsonPath, 'utf8'));
  packageJson.scripts.build = `node_modules/.bin/vite --version && cp -R "${repositoryCopy}/dist" "${repositoryCopy}/dist-cli" .`;
  writeFileSync(packageJsonPath, JSON.stringify(packageJson));
  const runGit = (...args) =>
    runProgram(repositoryCopy, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args);
  await runGit('init');
  await runGit('add', '--all');
  await runGit('commit', '--no-gpg-sign', '--no-verify', '--message', 'Working tree');
}

let tarballName;

beforeAll(async () => {
  tarballName = await packWorkingTree();
  await commitWithCachedBuild();
}, INSTALL_TIMEOUT_MS);

afterAll(() => rmSync(directory, { recursive: true }), INSTALL_TIMEOUT_MS);

async function expectAppServed(command) {
  const server = spawn(command, ['--port', '0'], {
    cwd: directory,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [startupMessage] = await once(server.stdout, 'data');
    const [url] = String(startupMessage).match(/http:\S+/);
    const page = await (await fetch(url)).text();
    expect(page).toContain('<title>Brickyard');
    for (const file of [page.match(/src="(.+?\.js)"/)[1], 'sw.js', 'manifest.webmanifest']) {
      expect((await fetch(new URL(file, url))).status, file).toBe(200);
    }
  } finally {
    server.kill();
  }
}

it.concurrent.each([
  ['the tarball', () => join(directory, tarballName)],
  ['a git URL', () => `git+${pathToFileURL(repositoryCopy)}`],
])(
  'installed from %s, serves the game and checks levels',
  async (name, getPackageSpec) => {
    const project = join(directory, name);
    mkdirSync(project);
    await runProgram(project, 'npm', 'install', '--prefix', '.', getPackageSpec());
    expect(readdirSync(join(project, 'node_modules')).filter((entry) => entry[0] !== '.')).toEqual([
      'brickyard',
    ]);

    const command = join(project, 'node_modules/.bin/brickyard');
    const report = await runProgram(
      project,
      command,
      'check',
      resolve(getFixturePath('kiln-v1.json')),
      '--play',
      '--json',
    );
    expect(JSON.parse(report)[0]).toMatchObject({ title: 'First firing', breakable: 12, cleared: true });
    writeFileSync(join(project, 'sets.zip'), createZip({ Garden: readFixture('Garden') }));
    expect(await runProgram(project, command, 'check', 'sets.zip')).toContain('sets.zip/Garden: 3 levels');
    await expectAppServed(command);
  },
  INSTALL_TIMEOUT_MS,
);
