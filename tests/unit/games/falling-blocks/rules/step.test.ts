import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../../../src/core/math/random';
import { createBag, takeFromBag } from '../../../../../src/games/falling-blocks/rules/bag';
import { rules } from '../../../../../src/games/falling-blocks/rules/rules';
import { Move } from '../../../../../src/games/falling-blocks/rules/moves';
import {
  COLUMN_COUNT,
  getGravity,
  ROW_COUNT,
  SPAWN_ROW,
  SUBROWS_PER_ROW,
  tuning,
} from '../../../../../src/games/falling-blocks/rules/tuning';
import { getStackTopRow } from '../../../../../src/games/falling-blocks/rules/well';
import { TICKS_PER_SECOND } from '../../../../../src/core/simulation/rules';
import { PIECE_KIND_COUNT } from '../../../../../src/games/falling-blocks/rules/pieces';
import { getPieceKind, createFixture, FLOOR_Y, listTiles, parseWell, SPAWN_X } from '../fixture';

const { Left, Right, Clockwise, Counterclockwise, SoftDrop, HardDrop, Hold } = Move;
const createFilledArray = (count, item) => Array(count).fill(item);
const ROW_WITH_I_GAP = '###....###';
const LOCK_DELAY_TICKS = TICKS_PER_SECOND / 2;
const O_WIDTH = 2;

describe('the piece queue', () => {
  it('draws all seven kinds from each bag, in varying order', () => {
    const [bag, random] = [createBag(), createRandom(3)];
    const bags = Array.from({ length: 200 }, () =>
      Array.from({ length: PIECE_KIND_COUNT }, () => takeFromBag(bag, random)),
    );
    for (const kinds of bags) expect([...kinds].sort()).toEqual([...Array(PIECE_KIND_COUNT).keys()]);
    expect(new Set(bags.map(String)).size).toBeGreaterThan(bags.length * 0.9);
  });

  it('spawns the previewed pieces in order', () => {
    const { state, playMoves } = createFixture();
    const previewKinds = [...state.queue];
    expect(previewKinds).toHaveLength(tuning.previewCount);
    expect(previewKinds.map(() => (playMoves(HardDrop), state.piece.kind))).toEqual(previewKinds);
  });

  it.each([
    ['I', '3,19 4,19 5,19 6,19'],
    ['O', '4,18 5,18 4,19 5,19'],
    ['T', '4,18 3,19 4,19 5,19'],
    ['J', '3,18 3,19 4,19 5,19'],
    ['L', '5,18 3,19 4,19 5,19'],
    ['S', '4,18 5,18 3,19 4,19'],
    ['Z', '3,18 4,18 4,19 5,19'],
  ])('leaves %s at its spawn position for a tick, even at the maximum level', (name, tiles) => {
    const { state, playMoves } = createFixture({ startLevel: tuning.maxLevel });
    state.queue[0] = getPieceKind(name);
    playMoves(HardDrop);
    expect(listTiles(state.piece).join(' ')).toBe(tiles);
  });

  it('allows one hold per piece, and respawns the held piece at the spawn position', () => {
    const { state, playMoves } = createFixture().setBoard([], 'T');
    const [nextKind] = state.queue;
    playMoves(Clockwise, Left, SoftDrop, Hold);
    playMoves(Hold);
    expect(state).toMatchObject({ heldKind: getPieceKind('T'), piece: { kind: nextKind } });
    playMoves(HardDrop);
    playMoves(Hold);
    expect(state.piece).toMatchObject({ kind: getPieceKind('T'), rotation: 0, x: SPAWN_X, y: SPAWN_ROW });
  });
});

describe('falling', () => {
  it.each([
    [1, 1000],
    [2, 793],
    [5, 355],
    [8, 135],
    [10, 64],
    [12, 28],
    [15, 7],
  ])('at level %i takes %i ms per row', (level, expectedMs) => {
    expect(Math.round(((SUBROWS_PER_ROW / getGravity(level)) * 1000) / TICKS_PER_SECOND)).toBe(expectedMs);
  });

  it('moves the piece one row per second at level 1, for no points', () => {
    const { state, runTicks } = createFixture();
    runTicks(TICKS_PER_SECOND - 1);
    expect(state.piece.y).toBe(SPAWN_ROW);
    runTicks(1);
    expect(state).toMatchObject({ piece: { y: SPAWN_ROW + 1 }, score: 0 });
  });

  it('soft-drops twenty times as fast, for a point a row at any level', () => {
    const { state, holdSoftDrop } = createFixture();
    holdSoftDrop(TICKS_PER_SECOND / 2);
    const rowCount = tuning.softDropFactor / 2;
    expect(state).toMatchObject({
      piece: { y: SPAWN_ROW + rowCount },
      score: rowCount * tuning.softDropPoints,
    });
    const maxLevelFixture = createFixture({ startLevel: tuning.maxLevel });
    maxLevelFixture.holdSoftDrop(2);
    expect(maxLevelFixture.state).toMatchObject({
      score: (FLOOR_Y - SPAWN_ROW) * tuning.softDropPoints,
      pieceCount: 0,
    });
  });

  it('hard-drops onto the stack and locks, for two points a row', () => {
    const { state, playMoves } = createFixture({ startLevel: 5 }).setBoard(['....#.....'], 'O');
    playMoves(HardDrop);
    const landingRow = FLOOR_Y - 1;
    expect(getStackTopRow(state.well)).toBe(landingRow);
    expect(state).toMatchObject({ score: (landingRow - SPAWN_ROW) * tuning.hardDropPoints, pieceCount: 1 });
  });

  it('stops at the walls and at the side of the stack', () => {
    const { state, playMoves } = createFixture().setBoard(createFilledArray(3, '.#........'), 'O');
    playMoves(...createFilledArray(9, Left));
    expect(state.piece.x).toBe(0);
    playMoves(...createFilledArray(12, Right));
    expect(state.piece.x).toBe(COLUMN_COUNT - O_WIDTH);
    playMoves(...createFilledArray(20, SoftDrop), ...createFilledArray(9, Left));
    const stackColumn = 1;
    expect(state.piece.x).toBe(stackColumn + 1);
  });

  it('applies a move that follows a hard drop to the next piece', () => {
    const { state, playMoves } = createFixture().setBoard([], 'I');
    state.queue[0] = getPieceKind('T');
    playMoves(Right, HardDrop, Left);
    expect(state.well).toEqual(parseWell(['....####..']));
    expect(state.piece.x).toBe(SPAWN_X - 1);
  });

  it('collapses the stack after clearing nonadjacent rows', () => {
    const rows = ['##........', '#########.', '.#.#.#.#..', '#########.'];
    const { state, playMoves } = createFixture().setBoard(rows, 'I', { rotation: 1, x: 7 });
    playMoves(HardDrop);
    expect(state.well).toEqual(parseWell(['##.......#', '.#.#.#.#.#']));
  });
});

describe('the lock delay', () => {
  const createLandedFixture = (rows = [], placement = { y: FLOOR_Y }) => {
    const fixture = createFixture().setBoard(rows, 'O', { ...placement, lowestRow: placement.y + 1 });
    fixture.runTicks(1);
    return fixture;
  };
  const countTicksToLock = ({ session, runTicks }) => {
    // Clears the scripted input.
    runTicks(0);
    return session.run(600, (state) => state.pieceCount > 0);
  };
  const alternateShifts = (fixture, moveCount) => {
    for (let moveIndex = 0; moveIndex < moveCount; moveIndex++)
      fixture.playMoves(moveIndex % 2 ? Right : Left);
  };

  it('is half a second', () => {
    expect(countTicksToLock(createLandedFixture())).toBe(LOCK_DELAY_TICKS);
  });

  it.each([Left, Clockwise])('restarts after move %i', (move) => {
    const fixture = createLandedFixture();
    fixture.runTicks(20);
    fixture.playMoves(move);
    expect(countTicksToLock(fixture)).toBe(LOCK_DELAY_TICKS);
  });

  it('does not restart after a blocked move', () => {
    const fixture = createLandedFixture([], { x: 0, y: FLOOR_Y });
    const idleTicks = 20;
    fixture.runTicks(idleTicks);
    fixture.playMoves(Left, SoftDrop);
    expect(countTicksToLock(fixture)).toBe(LOCK_DELAY_TICKS - idleTicks - 1);
  });

  it.each([0, 1, 10])('restarts at most maxLockResets times (%i extra moves)', (extraMoveCount) => {
    const fixture = createLandedFixture();
    alternateShifts(fixture, tuning.maxLockResets + extraMoveCount);
    expect(countTicksToLock(fixture)).toBe(LOCK_DELAY_TICKS - extraMoveCount);
  });

  it('restores the resets at a new lowest row', () => {
    const fixture = createLandedFixture(['...###....'], { x: 4, y: 37 });
    alternateShifts(fixture, 20);
    fixture.playMoves(Right, Right, Right, SoftDrop);
    alternateShifts(fixture, tuning.maxLockResets);
    expect(countTicksToLock(fixture)).toBe(LOCK_DELAY_TICKS);
  });

  it('expires under any cycle of moves', () => {
    const moves = fc.array(fc.constantFrom(Left, Right, Clockwise, Counterclockwise), { maxLength: 3 });
    const property = fc.property(fc.nat(), fc.array(moves, { minLength: 1 }), (seed, moveCycle) => {
      const { state, playMoves } = createFixture({ seed, startLevel: 8 });
      for (let tick = 0; tick < 600 && !state.pieceCount; tick++)
        playMoves(...moveCycle[tick % moveCycle.length]);
      return state.pieceCount === 1;
    });
    fc.assert(property, { seed: 1 });
  });

  it('ignores a hard drop within dropGuardTicks of a lock by timeout', () => {
    const fixture = createLandedFixture();
    fixture.runTicks(LOCK_DELAY_TICKS + 5);
    fixture.playMoves(HardDrop);
    expect(fixture.state.pieceCount).toBe(1);
    fixture.runTicks(3);
    fixture.playMoves(HardDrop);
    expect(fixture.state.pieceCount).toBe(2);
  });
});

describe('the modes', () => {
  it.each([HardDrop, Hold])('end when move %i spawns a piece that overlaps the stack', (move) => {
    const fixture = createFixture().setBoard(createFilledArray(21, '....#.....'), 'O', { x: 0 });
    fixture.playMoves(move, HardDrop);
    expect(fixture.state.outcome).toBe('lost');
    expect(fixture.session.status.phase).toBe('playing');
    fixture.runTicks(200);
    expect(fixture.session.status).toMatchObject({ phase: 'lost', stats: { time: 1 } });
  });

  it.each([
    [19, 'playing'],
    [20, 'lost'],
  ])('end only when a piece locks entirely above the playfield: on %i rows, %s', (height, outcome) => {
    const { state, playMoves } = createFixture().setBoard(createFilledArray(height, '#.........'), 'O', {
      x: 0,
    });
    playMoves(HardDrop);
    expect(state.outcome).toBe(outcome);
  });

  it.each([
    { mode: 'marathon', startLevel: 1, lineCount: 8, level: 1, outcome: 'playing' },
    { mode: 'marathon', startLevel: 1, lineCount: 9, level: 2, outcome: 'playing' },
    { mode: 'marathon', startLevel: 5, lineCount: 9, level: 5, outcome: 'playing' },
    { mode: 'marathon', startLevel: 5, lineCount: 49, level: 6, outcome: 'playing' },
    { mode: 'marathon', startLevel: 15, lineCount: 149, level: 15, outcome: 'won' },
    { mode: 'sprint', startLevel: 5, lineCount: 38, level: 1, outcome: 'playing' },
    { mode: 'sprint', startLevel: 1, lineCount: 39, level: 1, outcome: 'won' },
    { mode: 'zen', startLevel: 1, lineCount: 999, level: 1, outcome: 'playing' },
  ])(
    '$mode from level $startLevel, one line after $lineCount, is at level $level and $outcome',
    ({ mode, startLevel, lineCount, level, outcome }) => {
      const { state, playMoves } = createFixture({ mode, startLevel }).setBoard([ROW_WITH_I_GAP], 'I');
      state.lineCount = lineCount;
      playMoves(HardDrop);
      expect(state).toMatchObject({ level, outcome });
    },
  );

  it('end Ultra after two minutes', () => {
    const { state, session, runTicks } = createFixture({ mode: 'ultra' });
    const timeLimitTicks = 120 * TICKS_PER_SECOND;
    runTicks(timeLimitTicks - 1);
    expect(state.outcome).toBe('playing');
    expect(session.status.stats.timeLeft).toBe(TICKS_PER_SECOND);
    runTicks(200);
    expect(session.status).toMatchObject({ phase: 'won', stats: { time: timeLimitTicks, timeLeft: 0 } });
  });

  it('empty the well on a top-out in Zen and continue', () => {
    const { state, playMoves } = createFixture({ mode: 'zen' }).setBoard(
      createFilledArray(20, '....#.....'),
      'O',
    );
    playMoves(HardDrop);
    expect(state.outcome).toBe('playing');
    expect(getStackTopRow(state.well)).toBe(ROW_COUNT);
  });

  it('report pieces per second, in hundredths', () => {
    const { session, playMoves, runTicks } = createFixture();
    const ticksPerPiece = 40;
    for (let pieceIndex = 0; pieceIndex < 3; pieceIndex++) {
      runTicks(ticksPerPiece - 1);
      playMoves(HardDrop);
    }
    expect(session.status.stats.piecesPerSecond).toBe((100 * TICKS_PER_SECOND) / ticksPerPiece);
  });
});

describe('a save', () => {
  it.each([
    ['a piece inside the stack', { well: parseWell(createFilledArray(22, '.########.')) }],
    ['a duplicate kind in the bag', { bag: { kinds: [0, 0, 2, 3, 4, 5, 6], takenCount: 0 } }],
  ])('is rejected with %s', (_, corruption) => {
    expect(rules.restore(rules.save({ ...createFixture().state, ...corruption })).error).toBe('corrupt');
  });
});
