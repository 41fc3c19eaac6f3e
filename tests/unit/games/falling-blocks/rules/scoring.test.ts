import { describe, expect, it } from 'vitest';
import { Move } from '../../../../../src/games/falling-blocks/rules/moves';
import { tuning } from '../../../../../src/games/falling-blocks/rules/tuning';
import { CLEAR_SETUPS, playClear } from '../clear-setups';
import { createFixture } from '../fixture';

/** The expected points at level 1, independent of `CLEAR_TYPES`. */
const POINTS = {
  single: 100,
  double: 300,
  triple: 500,
  quad: 800,
  miniSpin: 100,
  miniSpinSingle: 200,
  miniSpinDouble: 400,
  spin: 400,
  spinSingle: 800,
  spinDouble: 1200,
  spinTriple: 1600,
};
const PERFECT_CLEAR_BONUSES = { single: 800, double: 1200, triple: 1800, quad: 2000, backToBackQuad: 3200 };
const COMBO_POINTS = 50;
const BACK_TO_BACK_FACTOR = 1.5;

const listClearScores = (ids, fixture = createFixture({ mode: 'ultra' })) =>
  ids.map((id) => playClear(fixture, id));

describe('scoring', () => {
  it.each([
    ['nothing', 0],
    ...Object.entries(POINTS),
    ['perfect1', POINTS.single + PERFECT_CLEAR_BONUSES.single],
    ['perfect2', POINTS.double + PERFECT_CLEAR_BONUSES.double],
    ['perfect3', POINTS.triple + PERFECT_CLEAR_BONUSES.triple],
    ['perfect4', POINTS.quad + PERFECT_CLEAR_BONUSES.quad],
  ])('awards a %s %i points times the level', (id, points) => {
    expect(playClear(createFixture(), id)).toBe(points);
    expect(playClear(createFixture({ startLevel: 7 }), id)).toBe(points * 7);
  });

  it('adds comboPoints per combo step, until a piece clears no lines', () => {
    expect(listClearScores(['single', 'single', 'double', 'nothing', 'single'])).toEqual([
      POINTS.single,
      POINTS.single + COMBO_POINTS,
      POINTS.double + 2 * COMBO_POINTS,
      0,
      POINTS.single,
    ]);
  });

  it('multiplies back-to-back clears by backToBackFactor, excluding the combo bonus', () => {
    expect(listClearScores(['quad', 'spinDouble', 'miniSpinSingle'])).toEqual([
      POINTS.quad,
      POINTS.spinDouble * BACK_TO_BACK_FACTOR + COMBO_POINTS,
      POINTS.miniSpinSingle * BACK_TO_BACK_FACTOR + 2 * COMBO_POINTS,
    ]);
  });

  it('ends a back-to-back streak only on a line clear that is not difficult', () => {
    expect(listClearScores(['quad', 'nothing', 'spin', 'quad'])).toEqual([
      POINTS.quad,
      0,
      POINTS.spin,
      POINTS.quad * BACK_TO_BACK_FACTOR,
    ]);
    expect(listClearScores(['quad', 'triple', 'nothing', 'quad'])).toEqual([
      POINTS.quad,
      POINTS.triple + COMBO_POINTS,
      0,
      POINTS.quad,
    ]);
    expect(listClearScores(['spin', 'quad'])).toEqual([POINTS.spin, POINTS.quad]);
  });

  it('awards backToBackPerfectQuadPoints for a back-to-back perfect quad', () => {
    expect(listClearScores(['quad', 'nothing', 'perfect4'])).toEqual([
      POINTS.quad,
      0,
      POINTS.quad * BACK_TO_BACK_FACTOR + PERFECT_CLEAR_BONUSES.backToBackQuad,
    ]);
  });

  it('scores a clear at the level before the level-up', () => {
    const fixture = createFixture();
    fixture.state.lineCount = tuning.linesPerLevel - 1;
    expect(playClear(fixture, 'quad')).toBe(POINTS.quad);
    expect(fixture.state.level).toBe(2);
  });

  it('upgrades a mini T-spin that used the last kick to a full T-spin', () => {
    const rows = ['##........', '#.........', '#.########', '#..#######', '#..#######'];
    const { state, playMoves } = createFixture().setBoard(rows, 'T', { x: 1, y: 35 });
    playMoves(Move.Clockwise, Move.HardDrop);
    expect(state.score).toBe(POINTS.spinDouble);
  });

  it('detects no T-spin when the T fell after its rotation', () => {
    const { state, playMoves } = createFixture().setBoard(['.#########'], 'T', {
      rotation: 1,
      x: -1,
      y: 30,
      kickIndex: 0,
    });
    playMoves(Move.HardDrop);
    expect(state.clearStats).toMatchObject({ singles: 1, miniSpins: 0, spins: 0 });
  });

  it('keeps a T-spin through the lock delay and blocked moves', () => {
    const [rows, pieceName, placement, rotationMove] = CLEAR_SETUPS.spinDouble;
    const { state, playMoves, runTicks } = createFixture().setBoard(rows, pieceName, placement);
    playMoves(rotationMove, Move.Left, Move.SoftDrop);
    runTicks(tuning.lockDelayTicks);
    expect(state.score).toBe(POINTS.spinDouble);
  });

  it('counts each clear type in the stats', () => {
    const fixture = createFixture({ mode: 'ultra' });
    listClearScores(
      ['single', 'double', 'double', 'triple', 'quad', 'spinDouble', 'miniSpin', 'perfect1'],
      fixture,
    );
    expect(fixture.session.status.stats).toMatchObject({
      singles: 2,
      doubles: 2,
      triples: 1,
      quads: 1,
      spins: 1,
      miniSpins: 1,
      backToBacks: 1,
      perfectClears: 1,
      bestCombo: 5,
    });
  });
});
