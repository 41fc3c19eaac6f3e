import { addMove, Button } from '../../../../src/core/simulation/input';
import { Session } from '../../../../src/core/simulation/session';
import { PIECE_NAMES } from '../../../../src/games/falling-blocks/rules/piece-names';
import { getShape } from '../../../../src/games/falling-blocks/rules/pieces';
import { rules } from '../../../../src/games/falling-blocks/rules/rules';
import { createPiece } from '../../../../src/games/falling-blocks/rules/spawn';
import { COLUMN_COUNT, ROW_COUNT } from '../../../../src/games/falling-blocks/rules/tuning';
import { createWell } from '../../../../src/games/falling-blocks/rules/well';

/** The spawn column of the pieces with a 3×3 or 4×4 bounding box. */
export const SPAWN_X = 3;
/** The `y` of an O or an unrotated T that rests on the floor. */
export const FLOOR_Y = ROW_COUNT - 2;

export const getPieceKind = (pieceName) => PIECE_NAMES.indexOf(pieceName);

/** Returns a well whose bottom rows are `rows`, in which `#` is an occupied cell. */
export function parseWell(rows) {
  const well = createWell();
  [...rows.join('')].forEach((symbol, index) => {
    if (symbol === '#') well[(ROW_COUNT - rows.length) * COLUMN_COUNT + index] = 0;
  });
  return well;
}

export function listTiles(piece) {
  const { xs, ys } = getShape(piece);
  return xs
    .map((x, tileIndex) => [piece.x + x, piece.y + ys[tileIndex]])
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** Creates a session with scripted input. */
export function createFixture({ mode = 'marathon', startLevel = 1, seed = 1 } = {}) {
  let scriptedInput = { moves: [], held: 0 };
  const session = new Session(rules, rules.create(seed, { mode, startLevel }), {
    fillInput(_, out) {
      scriptedInput.moves.forEach((move) => addMove(out, move));
      out.held = scriptedInput.held;
    },
  });
  const { state } = session;
  const runWithInput = (tickCount, moves, held) => {
    scriptedInput = { moves, held };
    session.run(tickCount);
  };
  return {
    session,
    state,
    /** Replaces the stack and the falling piece. */
    setBoard(rows, pieceName, placement = {}) {
      state.well = parseWell(rows);
      state.piece = Object.assign(createPiece(getPieceKind(pieceName), state.piece.serial), placement);
      return this;
    },
    /** Applies all `moves` in one tick. */
    playMoves: (...moves) => runWithInput(1, moves, 0),
    runTicks: (tickCount) => runWithInput(tickCount, [], 0),
    holdSoftDrop: (tickCount) => runWithInput(tickCount, [], Button.Down),
  };
}
