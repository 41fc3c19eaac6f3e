import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { version } from '../../../package.json';
import { parseCommand } from '../../../src/cli/arguments';
import { runCli } from '../../../src/cli/run';
import { MAX_FILE_BYTES } from '../../../src/levels/formats/level-file';
import { readFixture, getFixturePath } from '../../support/level-samples';
import { createZip } from '../../support/zip';
import { captureOutput } from './capture-output';

const GARDEN_PATH = getFixturePath('Garden');
const KILN_PATH = getFixturePath('kiln-v1.json');
const EXIT_SUCCESS = 0;
const EXIT_FAILURE = 1;
const EXIT_USAGE_ERROR = 2;
const GARDEN_LEVEL_COUNT = 3;
const KILN_LEVEL_COUNT = 2;
const directory = mkdtempSync(join(tmpdir(), 'brickyard-'));
afterAll(() => rmSync(directory, { recursive: true }));

const runBrickyard = (...args) => captureOutput(() => runCli(args, directory));

function writeTempFile(name, text) {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

describe('argument parsing', () => {
  it('prints the usage and the version', async () => {
    expect(await runBrickyard('--version')).toEqual({ result: EXIT_SUCCESS, stdout: version, stderr: '' });
    expect((await runBrickyard('check', '--help')).stdout).toContain('brickyard convert FILE --to');
  });

  it.each([
    [[], { port: 1986, host: undefined }],
    [['--host'], { port: 1986, host: '0.0.0.0' }],
    [['serve', '--host', '--port', '80'], { port: 80, host: '0.0.0.0' }],
    [['--host', '::1', '--port=81'], { port: 81, host: '::1' }],
  ])('parses %j', (args, options) => {
    expect(parseCommand(args).value).toEqual({ name: 'serve', ...options });
  });

  it.each([
    ['chek', 'Unknown command "chek"'],
    ['check', 'one or more files, but received none'],
    ['check a --fast', "'--fast'"],
    ['check a --to json', 'no option --to'],
    ['convert a', '--to lbreakout or --to json or --to code, but received none'],
    ['convert a --to xml', '--to lbreakout or --to json or --to code, but received "xml"'],
    ['convert a b --to json', 'one file, but received "a", "b"'],
    ['serve a', 'no files, but received "a"'],
    ['--port http', '--port takes a number up to 65535, but received "http"'],
    ['--port 65536', '--port takes a number up to 65535, but received "65536"'],
  ])('rejects "%s" with a usage error', async (commandLine, expectedMessage) => {
    expect(await runBrickyard(...commandLine.split(' '))).toEqual({
      result: EXIT_USAGE_ERROR,
      stdout: '',
      stderr: expect.stringContaining(expectedMessage),
    });
  });
});

describe('check', () => {
  it('prints one JSON array for all files with --json', async () => {
    const { result, stdout, stderr } = await runBrickyard('check', GARDEN_PATH, KILN_PATH, '--json');
    expect(result).toBe(EXIT_SUCCESS);
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual([
      { file: GARDEN_PATH, title: 'Garden gate', author: 'Ada Mason', breakable: 38 },
      { file: GARDEN_PATH, title: 'Печь & <kiln> 窯', author: '', breakable: 22 },
      { file: GARDEN_PATH, title: '', author: 'Ada Mason', breakable: 4 },
      { file: KILN_PATH, title: 'First firing', author: 'Ada Mason', breakable: 12 },
      { file: KILN_PATH, title: 'Обжиг 窯 🔥', author: '', breakable: 2 },
    ]);
  });

  it('playtests each level with --play', async () => {
    const reports = JSON.parse((await runBrickyard('check', KILN_PATH, '--play', '--json')).stdout);
    expect(reports).toHaveLength(KILN_LEVEL_COUNT);
    for (const report of reports) {
      expect(report).toMatchObject({ cleared: true, helped: expect.any(Boolean) });
      expect(report.seconds).toBeGreaterThan(1);
    }
    expect((await runBrickyard('check', KILN_PATH, '--play')).stdout).toMatch(
      /2 breakable bricks, cleared in \d+ s/,
    );
  });

  it('distinguishes bricks that need the energy ball from unreachable bricks', async () => {
    const file = JSON.parse(readFixture('kiln-v1.json'));
    const grids = [['###', '#d#', '###'], ['EEE', 'EdE', 'EEE', '.d.'], ['E']];
    file.levels = grids.map((bricks) => ({ ...file.levels[1], title: 'Box', bricks, capsules: null }));
    const { stdout } = await runBrickyard('check', writeTempFile('boxes', JSON.stringify(file)));
    expect(stdout.split('\n').slice(1)).toEqual([
      '   1. Box: 1 breakable brick, 1 only with the energy ball',
      '   2. Box: 2 breakable bricks, 1 unreachable',
      '   3. Box: nothing to break, so it is skipped in play',
    ]);
  });

  it('prints a warning and exits with 0 for a repaired level', async () => {
    const path = writeTempFile('short', readFixture('Garden').replace('..dddddddddd..', '..dd'));
    expect(await runBrickyard('check', path)).toMatchObject({
      result: EXIT_SUCCESS,
      stderr: `${path}:8: warning: level 1: short row, filled up with empty cells`,
    });
  });

  it('exits with 1 for an unreadable level and keeps the numbers of the other levels', async () => {
    const path = writeTempFile('missing-bonus', readFixture('Garden').replace('Bonus:', ''));
    const { result, stdout, stderr } = await runBrickyard('check', path);
    expect(result).toBe(EXIT_FAILURE);
    expect(stderr).toContain(`${path}:2: error: level 1 left out`);
    expect(stdout).toContain('   3. (no title) by Ada Mason: 4 breakable bricks');
  });

  it('reports each unreadable file and continues with the next', async () => {
    const oversizedPath = writeTempFile('huge', readFixture('Garden'));
    truncateSync(oversizedPath, MAX_FILE_BYTES + 1);
    const invalidPaths = [
      join(directory, 'absent'),
      directory,
      writeTempFile('letter', 'Dear Ada'),
      oversizedPath,
    ];
    const { result, stdout, stderr } = await runBrickyard('check', ...invalidPaths, GARDEN_PATH, '--json');
    expect(result).toBe(EXIT_FAILURE);
    expect(JSON.parse(stdout)).toHaveLength(GARDEN_LEVEL_COUNT);
    expect(stderr).toMatch(
      /absent: error: no such file.*\n.*is a directory.*\n.*not a level set.*\n.*over 20 MB$/,
    );
  });

  it('escapes ANSI sequences in a title', async () => {
    const { stdout } = await runBrickyard(
      'check',
      writeTempFile('red', readFixture('Garden').replace('Garden', '\x1b[31m')),
    );
    expect(stdout).toContain('\\x1b[31m gate');
  });
});

describe('control characters in titles', () => {
  const path = getFixturePath('control-characters.json');
  const titles = JSON.parse(readFixture('control-characters.json')).levels.map((level) => level.title);
  const CONTROLS = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;

  async function runWithTty(isTTY, ...args) {
    const streams = [process.stdout, process.stderr];
    const originalValues = streams.map((stream) => stream.isTTY);
    for (const stream of streams) stream.isTTY = isTTY;
    try {
      return await runBrickyard(...args);
    } finally {
      streams.forEach((stream, index) => (stream.isTTY = originalValues[index]));
    }
  }

  it.each(['check', 'check --json', 'convert --to json', 'convert --to lbreakout'])(
    'are escaped by "%s" on a terminal only',
    async (commandLine) => {
      const args = [
        ...commandLine.split(' '),
        writeTempFile('a\u202eb', readFixture('control-characters.json')),
      ];
      const { stdout, stderr } = await runWithTty(true, ...args);
      expect(stdout + stderr).not.toMatch(CONTROLS);
      expect((await runWithTty(false, ...args)).stdout).toMatch(CONTROLS);
    },
  );

  it('parse to the same JSON on a terminal and in a pipe', async () => {
    const { stdout } = await runWithTty(true, 'check', path, '--json');
    expect(JSON.parse(stdout)).toEqual(JSON.parse((await runWithTty(false, 'check', path, '--json')).stdout));
    expect(JSON.parse(stdout)[1].title).toBe(titles[1]);
  });
});

it.each([
  ['{"format":"brickyard-levels","version":1,"levels":[]}', 'the set has no levels'],
  ['{"format":"brickyard-lev', 'the file is cut off'],
  ['Version: 1.00\nLevel:\nAda', 'the file is cut off'],
  ['{"format":"brickyard-backup","ver', 'a backup'],
  [readFixture('code-v1.txt').toLowerCase(), 'upper and lower case'],
  [readFixture('code-v1.txt').slice(4), 'cut off at its start'],
])('exits with 1 and names the cause for %j', async (text, cause) => {
  expect(await runBrickyard('check', writeTempFile('invalid', text))).toEqual({
    result: EXIT_FAILURE,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

describe('convert', () => {
  it('round-trips an LBreakout set through JSON', async () => {
    const json = await runBrickyard('convert', GARDEN_PATH, '--to', 'json');
    const roundTrip = await runBrickyard(
      'convert',
      writeTempFile('garden.json', json.stdout),
      '--to',
      'lbreakout',
    );
    expect(roundTrip).toEqual({
      result: EXIT_SUCCESS,
      stdout: readFixture('Garden').replace('1.02', '1.00').trimEnd(),
      stderr: '',
    });
  });

  it('warns about features that the target format lacks', async () => {
    const { result, stderr } = await runBrickyard('convert', KILN_PATH, '--to', 'lbreakout');
    expect(result).toBe(EXIT_SUCCESS);
    expect(stderr).toContain('level 1: drifters and the boss are left out');
  });

  it('exits with 1 if a level is unreadable', async () => {
    const { result, stdout } = await runBrickyard(
      'convert',
      writeTempFile('cut', readFixture('Garden').slice(0, -99)),
      '--to=json',
    );
    expect(result).toBe(EXIT_FAILURE);
    expect(JSON.parse(stdout).levels).toHaveLength(GARDEN_LEVEL_COUNT - 1);
  });
});

describe('set codes', () => {
  it('are written by convert, and read from a file or from the command line', async () => {
    const { stdout: code } = await runBrickyard('convert', KILN_PATH, '--to', 'code');
    const expected = await runBrickyard('convert', KILN_PATH, '--to', 'json');
    for (const input of [writeTempFile('link', `Try https://example.org/#/set/${code}!`), code])
      expect(await runBrickyard('convert', input, '--to', 'json')).toEqual(expected);
    expect((await runBrickyard('check', code.slice(0, -9))).stderr).toBe(
      'code: error: the set code is cut off',
    );
  });

  it('are not written for a set above their limits', async () => {
    const path = writeTempFile('long', readFixture('Garden').repeat(70));
    expect(await runBrickyard('convert', path, '--to', 'code')).toEqual({
      result: EXIT_FAILURE,
      stdout: '',
      stderr: expect.stringContaining('the set of 210 levels does not fit a set code'),
    });
  });
});

describe('a ZIP file', () => {
  const entries = {
    'levels/Garden': readFixture('Garden'),
    'kiln.json': readFixture('kiln-v1.json'),
    README: 'Hi',
  };
  const path = writeTempFile('sets.zip', createZip(entries));
  const convertZip = (...options) => runBrickyard('convert', path, '--to=json', ...options);

  it('is checked set by set', async () => {
    const { result, stdout, stderr } = await runBrickyard('check', path);
    expect([result, stderr]).toEqual([EXIT_SUCCESS, '']);
    expect(stdout).toContain(`${path}/levels/Garden: ${GARDEN_LEVEL_COUNT} levels`);
    const reports = JSON.parse((await runBrickyard('check', path, '--json')).stdout);
    expect(reports).toHaveLength(GARDEN_LEVEL_COUNT + KILN_LEVEL_COUNT);
    expect(reports[0]).toMatchObject({ file: path, entry: 'kiln.json' });
  });

  it('is converted as a whole, or one set of it', async () => {
    const joined = await convertZip();
    expect(JSON.parse(joined.stdout).levels).toHaveLength(GARDEN_LEVEL_COUNT + KILN_LEVEL_COUNT);
    expect(joined.stderr).toContain('2 sets are joined into one');
    expect(JSON.parse((await convertZip('--set=Kiln')).stdout).levels).toHaveLength(KILN_LEVEL_COUNT);
    expect(await convertZip('--set=Absent')).toMatchObject({ result: EXIT_FAILURE, stdout: '' });
  });
});
