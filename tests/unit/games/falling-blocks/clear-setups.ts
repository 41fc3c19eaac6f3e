import { Move } from '../../../../src/games/falling-blocks/rules/moves';

const { Clockwise, Counterclockwise } = Move;
const ROW_WITH_RIGHT_GAP = '#########.';
const VERTICAL_I = ['I', { rotation: 1, x: 7, y: 36 }];

/**
 * For each clear: the stack rows, the piece name, its placement, and an optional rotation before it locks.
 */
export const CLEAR_SETUPS = {
  nothing: [[], ...VERTICAL_I],
  single: [[ROW_WITH_RIGHT_GAP], ...VERTICAL_I],
  double: [Array(2).fill(ROW_WITH_RIGHT_GAP), ...VERTICAL_I],
  triple: [Array(3).fill(ROW_WITH_RIGHT_GAP), ...VERTICAL_I],
  quad: [['#.........', ...Array(4).fill(ROW_WITH_RIGHT_GAP)], ...VERTICAL_I],
  miniSpin: [['.########.'], 'T', { x: 0, y: 37 }, Clockwise],
  miniSpinSingle: [['.#########'], 'T', { x: 0, y: 37 }, Clockwise],
  miniSpinDouble: [['#.########', '#..#######', '#.........'], 'T', { x: 1, y: 38 }, Clockwise],
  spin: [['##........', '#...#####.', '##.######.'], 'T', { rotation: 1, x: 1, y: 37 }, Clockwise],
  spinSingle: [['##........', '#...#####.', '##.#######'], 'T', { rotation: 1, x: 1, y: 37 }, Clockwise],
  spinDouble: [
    ['##........', '#...######', '##.#######'],
    'T',
    { rotation: 3, x: 1, y: 37 },
    Counterclockwise,
  ],
  spinTriple: [
    ['##........', '#.........', '#.########', '#..#######', '#.########'],
    'T',
    { x: 1, y: 35 },
    Clockwise,
  ],
  perfect1: [['###....###'], 'I', { y: 38 }],
  perfect2: [Array(2).fill('####..####'), 'O', { y: 38 }],
  perfect3: [['####..####', '#####.####', '#####.####'], 'L', { rotation: 3, x: 4, y: 37 }],
  perfect4: [Array(4).fill(ROW_WITH_RIGHT_GAP), ...VERTICAL_I],
};

/** Plays the clear `id` with a hard drop of zero rows, and returns the points scored. */
export function playClear(fixture, id) {
  const [rows, pieceName, placement, ...rotationMoves] = CLEAR_SETUPS[id];
  const previousScore = fixture.state.score;
  fixture.setBoard(rows, pieceName, placement).playMoves(...rotationMoves, Move.HardDrop);
  return fixture.state.score - previousScore;
}
