import fc from 'fast-check';
import { GameEventBuffer } from '../../../../src/core/simulation/events';
import { createInput } from '../../../../src/core/simulation/input';
import { createRandom, getRandomBoolean, getRandomItem } from '../../../../src/core/math/random';
import { createStatus } from '../../../../src/core/simulation/rules';
import { rules, type State } from '../../../../src/games/bricks/rules/rules';
import { collectCapsule } from '../../../../src/games/bricks/rules/entities/capsules';
import { getCellCenterX, getCellCenterY } from '../../../../src/games/bricks/levels/cell-geometry';
import { dropCapsule } from '../../../../src/games/bricks/rules/entities/capsule-drops';
import { GameEventType } from '../../../../src/games/bricks/rules/events';
import { BALL, PADDLE } from '../../../../src/games/bricks/rules/tuning';
import { BRICK_TYPES, BrickKind } from '../../../../src/games/bricks/levels/brick-types';
import { CapsuleKind, CAPSULE_TYPES } from '../../../../src/games/bricks/levels/capsule-types';
import {
  BALL_RADIUS,
  BLANK_LEVEL,
  BRICK_AREA_HEIGHT,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  GRID_LIMITS,
} from '../../../../src/games/bricks/levels/level';

export const PADDLE_START_X = FIELD_WIDTH / 2;
/** `BALL.minAngleTurns` in degrees, rounded down. */
export const MIN_ANGLE_DEGREES = Math.floor(BALL.minAngleTurns * 360);
export const getBrickPoints = (id) => BRICK_TYPES[BrickKind[id]].points;
export const PLAIN_BRICK_POINTS = getBrickPoints('terracotta');

/** Returns a level from `layout`, rows of symbols separated by spaces. Default cells: 40×27, with no gaps. */
export function createLevel(layout, overrides = {}) {
  const rows = layout.trim().split(/\s+/);
  const bricks = rows.join('');
  return {
    ...BLANK_LEVEL,
    ...{ offsetX: 120, offsetY: 100, gapX: 0, gapY: 0, brickWidth: 40, brickHeight: 27 },
    ...{ rows: rows.length, columns: rows[0].length, bricks },
    ...overrides,
    capsules: overrides.capsules?.replace(/\s/g, '') ?? '.'.repeat(bricks.length),
  };
}

/** Returns an arbitrary for valid levels of the given symbols, biased toward narrow gaps and small cells. */
export function createLevelArbitrary(brickSymbols, capsuleSymbols = '.') {
  const createBiasedInteger = (min, typicalMax, max) =>
    fc.oneof(fc.integer({ min, max: typicalMax }), fc.integer({ min, max }));
  return fc
    .record({
      brickWidth: createBiasedInteger(12, 20, 140),
      brickHeight: createBiasedInteger(8, 16, 80),
      gapX: createBiasedInteger(0, 2, 24),
      gapY: createBiasedInteger(0, 2, 24),
      offsetX: createBiasedInteger(0, 16, 200),
      offsetY: createBiasedInteger(0, 16, 200),
      density: fc.integer({ min: 15, max: 95 }),
      seed: fc.integer(),
    })
    .noBias()
    .map(({ density, seed, ...grid }) => {
      const countFittingCells = (availableSize, size, gap, maxCount) =>
        Math.min(maxCount, Math.floor((availableSize + gap) / (size + gap)));
      const columns = countFittingCells(
        FIELD_WIDTH - grid.offsetX,
        grid.brickWidth,
        grid.gapX,
        GRID_LIMITS.columns[1],
      );
      const rows = countFittingCells(
        BRICK_AREA_HEIGHT - grid.offsetY,
        grid.brickHeight,
        grid.gapY,
        GRID_LIMITS.rows[1],
      );
      const random = createRandom(seed);
      const createLayer = (symbols, probability) =>
        Array.from({ length: rows * columns }, () =>
          getRandomBoolean(random, probability) ? getRandomItem(random, symbols) : '.',
        ).join('');
      const cells = {
        bricks: createLayer(brickSymbols, density / 100),
        capsules: createLayer(capsuleSymbols, 0.1),
      };
      return { ...BLANK_LEVEL, ...grid, rows, columns, ...cells };
    });
}

export const ALL_BRICK_SYMBOLS = BRICK_TYPES.map(({ symbol }) => symbol).join('');
export const ALL_CAPSULE_SYMBOLS = CAPSULE_TYPES.map(({ symbol }) => symbol).join('');

export function assertProperty(arbitrary, numRuns, check) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 1, numRuns, endOnFailure: true },
  );
}

export const getDegreesFromHorizontal = (ball) =>
  (Math.asin(Math.min(1, Math.abs(ball.dirY))) * 180) / Math.PI;

/** A run that a test sets up and steps. It records every event in `events`. */
export class BrickFixture {
  events = [];
  state: State;
  #eventBuffer = new GameEventBuffer();

  constructor(levels = createLevel('d'), options = {}) {
    this.state = rules.create(options.seed ?? 1, {
      levels: [levels].flat(),
      difficulty: 'normal',
      ...options,
    });
  }

  get ball() {
    return this.state.balls.items[0];
  }

  get status() {
    const status = createStatus();
    rules.writeStatus(this.state, status);
    return status;
  }

  /** The current bricks, in the format of the `layout` of `createLevel`. */
  get layout() {
    const symbols = this.state.board.bricks.map((kind) => BRICK_TYPES[kind]?.symbol ?? '.').join('');
    return symbols.match(new RegExp(`.{${this.state.level.columns}}`, 'g')).join(' ');
  }

  get fallingCapsuleIds() {
    const { items, count } = this.state.capsules;
    return items.slice(0, count).map(({ kind }) => CAPSULE_TYPES[kind].id);
  }

  get activeEffectIds() {
    return CAPSULE_TYPES.filter((_, kind) => this.state.effectTicks[kind] > 0).map(({ id }) => id);
  }

  countEvents(eventType) {
    return this.events.filter(({ type }) => type === eventType).length;
  }

  runTicks(tickCount = 1, input = {}) {
    for (let tick = 0; tick < tickCount; tick++) {
      rules.step(
        this.state,
        { ...createInput(), ...(typeof input === 'function' ? input() : input) },
        this.#eventBuffer,
      );
      const { count, types, xs, ys, values } = this.#eventBuffer;
      for (let index = 0; index < count; index++)
        this.events.push({ type: types[index], x: xs[index], y: ys[index], value: values[index] });
      this.#eventBuffer.clear();
    }
    return this;
  }

  /** Steps until the next event of `eventType`, and returns the number of ticks run. */
  runUntilEvent(eventType, input = {}, maxTicks = 3000) {
    const previousCount = this.countEvents(eventType);
    for (let ticks = 1; ticks <= maxTicks; ticks++)
      if (this.runTicks(1, input).countEvents(eventType) > previousCount) return ticks;
    const eventName = Object.keys(GameEventType).find((name) => GameEventType[name] === eventType);
    throw new Error(
      `Timed out after ${maxTicks} ticks waiting for event ${eventName} (phase: ${this.state.phase})`,
    );
  }

  /** Puts a ball in flight. */
  launchBall(x, y, dirX, dirY, ball = this.ball) {
    const length = Math.hypot(dirX, dirY);
    Object.assign(ball, { x, y, dirX: dirX / length, dirY: dirY / length, attachment: 'none', idleTicks: 0 });
    return this;
  }

  /** Attaches the ball to the paddle. */
  resetBall() {
    this.ball.attachment = 'serve';
    return this;
  }

  /** Runs one tick in which the ball hits `cell` from below, then attaches the ball to the paddle. */
  hitCell(cell) {
    const { level } = this.state;
    this.launchBall(
      getCellCenterX(level, cell),
      getCellCenterY(level, cell) + level.brickHeight / 2 + BALL_RADIUS + 2,
      0,
      -1,
    );
    return this.runTicks().resetBall();
  }

  /** Runs one tick in which the first ball leaves the field. */
  loseBall() {
    return this.launchBall(20, FIELD_HEIGHT + 5, 0, 1).runTicks();
  }

  collectCapsules(...ids) {
    for (const id of ids) collectCapsule(this.state, CapsuleKind[id], this.#eventBuffer);
    return this;
  }

  dropCapsule(id, x = this.state.paddle.x, y = PADDLE.top - 10) {
    dropCapsule(this.state, CapsuleKind[id], x, y, this.#eventBuffer);
    return this;
  }
}
