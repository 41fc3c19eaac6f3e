// `npm run golden`: records each golden run that has no recording, and rewrites golden-hashes.json.
import { existsSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { NO_POINTER } from '../src/core/simulation/input';
import { GAME_REGISTRY } from '../src/games/registry';
import type { Game, Mode } from '../src/games/types';
import { BOSS_IDS } from '../src/games/bricks/levels/boss-ids';
import { BRICK_TYPES } from '../src/games/bricks/levels/brick-types';
import { BUILT_IN_LEVELS } from '../src/games/bricks/levels/content/built-in-levels';
import { parseLevelMap } from '../src/games/bricks/levels/content/level-map';
import { CAPSULE_TYPES } from '../src/games/bricks/levels/capsule-types';
import type { BrickLevel } from '../src/games/bricks/levels/level';
import { computeGoldenHashes, getRecordingUrl, listGoldenRuns } from '../tests/contract/golden-run';
import { startSession } from '../tests/support/recording';

const SEED = 16;
const MAX_TICK_COUNT = 24_000;
const BOT_SKILL = 0.85;
/** The player lets go for the last `IDLE_TICKS` of every `IDLE_PERIOD_TICKS`, so that lives are lost too. */
const IDLE_PERIOD_TICKS = 5000;
const IDLE_TICKS = 200;

/** Returns a level with every brick and capsule type but the exit. `offset` rotates both tables. */
function createSampleLevel(offset: number): BrickLevel {
  const grid = {
    rows: 9,
    columns: 14,
    offsetX: 28,
    offsetY: 84,
    gapX: 2,
    gapY: 2,
    brickWidth: 34,
    brickHeight: 24,
  };
  const fillGrid = (types: readonly { symbol: string }[]): string =>
    Array.from(
      { length: grid.rows * grid.columns },
      (_, cell) => types[(cell * 3 + offset) % types.length].symbol,
    ).join('');
  const capsules = fillGrid(CAPSULE_TYPES.filter(({ id }) => id !== 'exit'));
  return {
    ...BUILT_IN_LEVELS[0],
    ...grid,
    bricks: fillGrid(BRICK_TYPES),
    capsules,
    drifters: offset % 2 === 1,
  };
}

// prettier-ignore
const MECHANISM_LEVELS = [
  parseLevelMap('Passages', { offsetY: 60, allowsPull: true }, `
    EEEEEEEEEEEE ............
    EddddEEd*ddE ............
    E.1..EE....E ............
    EEEEEEEUUDUE ............
    ..R..dd..L.. .....SM.....
    2.O..dd..O.2 .....pS.....
    ..1......... ............`),
  parseLevelMap('Locks', { offsetY: 60, allowsPull: true, slidingRows: [
    { row: 3, range: 80, speed: 70 }, { row: 4, range: 200, speed: -200 }, { row: 5, range: 40, speed: 20 },
  ] }, `
    EEEEEEEEEEEE ............
    EdtdEddwEdKE ............
    ESSSETTTEWWE ............
    ..d*ds!dd... ..S...p.....
    ....E3dO.... ......M.....
    .3..dsdd.... ....S.......`),
];

const BOSS_LEVEL = parseLevelMap('Boss', { offsetY: 420, allowsPull: true }, 'dd......dd +p......M+');

const CONTENT_BY_RECORDING: Record<string, readonly BrickLevel[]> = {
  'bricks-easy': [0, 1, 2, 3, 4, 5].map(createSampleLevel),
  'bricks-normal': [...BUILT_IN_LEVELS].reverse(),
  'bricks-hard': [6, 7, 8, 9, 10, 11].map(createSampleLevel),
  'bricks-mechanisms': MECHANISM_LEVELS,
  ...Object.fromEntries(BOSS_IDS.map((boss) => [`bricks-${boss}`, [{ ...BOSS_LEVEL, boss }]])),
};

async function recordRun(id: string, game: Game, mode: Mode, runId: string): Promise<Buffer> {
  const content = CONTENT_BY_RECORDING[`${id}-${runId}`];
  // Assist starts on the last level, which Adventure does not finish in time.
  const levelIndex = mode.id === 'assist' ? 2 : 0;
  const bot = (await game.loadBot())(SEED, BOT_SKILL);
  const inputs: object[] = [];
  const session = startSession(game, {
    mode: mode.id,
    seed: SEED,
    content,
    levelIndex,
    inputSource: {
      fillInput(state, input) {
        bot.fillInput(state, input);
        if (inputs.length % IDLE_PERIOD_TICKS >= IDLE_PERIOD_TICKS - IDLE_TICKS)
          Object.assign(input, { x: 0, y: 0, pointer: NO_POINTER, held: 0, pressed: 0, moveCount: 0 });
        inputs.push({ ...input, moves: input.moves.slice(0, input.moveCount) });
      },
    },
  });
  session.run(MAX_TICK_COUNT);
  return gzipSync(JSON.stringify({ seed: SEED, content, levelIndex, inputs }), { level: 9 });
}

const hashes: Record<string, object> = {};
for (const { id, loadGame } of GAME_REGISTRY) {
  const game = await loadGame();
  for (const { runId, mode } of await listGoldenRuns(id, game)) {
    const url = getRecordingUrl(id, runId);
    if (!existsSync(url)) writeFileSync(url, await recordRun(id, game, mode, runId));
    hashes[`${id}-${runId}`] = await computeGoldenHashes(id, game, mode, runId);
  }
}
writeFileSync('tests/contract/golden-hashes.json', JSON.stringify(hashes));
