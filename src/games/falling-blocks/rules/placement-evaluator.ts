// The bot's placement heuristic: weighted features based on Dellacherie's, plus a bonus for quads.
import { getShape, TILES_PER_PIECE, type Piece } from './pieces';
import { QUAD_LINE_COUNT } from './clear-types';
import { COLUMN_COUNT, ROW_COUNT } from './tuning';
import { isSolid, type Well } from './well';

const WEIGHTS = {
  landingHeight: -45,
  clearedLine: 34,
  rowTransition: -32,
  overhang: -186,
  hole: -79,
  gapDepth: -34,
  quad: 1000,
  tileInQuadColumn: -160,
};

const FULL_ROW_MASK = (1 << COLUMN_COUNT) - 1;
/**
 * The rightmost column, reserved for an I piece while the stack has no holes and is at most SAFE_HEIGHT high.
 */
const QUAD_COLUMN_MASK = 1 << (COLUMN_COUNT - 1);
const SAFE_HEIGHT = 11;

function countBits(bits: number): number {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

export class PlacementEvaluator {
  /** One bitmask of occupied columns per row. Index 0 is the bottom row. */
  private readonly rowMasks = new Int32Array(ROW_COUNT);
  private readonly candidateMasks = new Int32Array(ROW_COUNT);
  private isBuildingQuad = false;

  /** Sets the well that subsequent `evaluatePlacement` calls use. */
  loadWell(well: Readonly<Well>): void {
    let coveredMask = 0;
    this.isBuildingQuad = true;
    for (let y = 0; y < ROW_COUNT; y++) {
      let rowMask = 0;
      for (let x = 0; x < COLUMN_COUNT; x++) if (isSolid(well, x, y)) rowMask |= 1 << x;
      this.rowMasks[ROW_COUNT - 1 - y] = rowMask;
      if (coveredMask & ~rowMask || (rowMask && ROW_COUNT - y > SAFE_HEIGHT)) this.isBuildingQuad = false;
      coveredMask |= rowMask;
    }
  }

  /** Returns the score for locking `piece` at its current position. Higher is better. */
  evaluatePlacement(piece: Readonly<Piece>): number {
    const { candidateMasks, isBuildingQuad } = this;
    const { xs, ys } = getShape(piece);
    let heightSum = 0;
    let quadColumnTileCount = 0;
    candidateMasks.set(this.rowMasks);
    for (let tileIndex = 0; tileIndex < TILES_PER_PIECE; tileIndex++) {
      const height = ROW_COUNT - 1 - piece.y - ys[tileIndex];
      const bit = 1 << (piece.x + xs[tileIndex]);
      candidateMasks[height] |= bit;
      heightSum += height;
      if (bit === QUAD_COLUMN_MASK) quadColumnTileCount++;
    }

    let rowCount = 0;
    let lineCount = 0;
    for (let height = 0; height < ROW_COUNT && candidateMasks[height]; height++) {
      if (candidateMasks[height] === FULL_ROW_MASK) lineCount++;
      else candidateMasks[rowCount++] = candidateMasks[height];
    }

    let score =
      Math.round((heightSum * WEIGHTS.landingHeight) / TILES_PER_PIECE) + lineCount * WEIGHTS.clearedLine;
    if (lineCount === QUAD_LINE_COUNT) score += WEIGHTS.quad;
    else if (isBuildingQuad) score += quadColumnTileCount * WEIGHTS.tileInQuadColumn;
    return score + this.evaluateSurface(rowCount);
  }

  private evaluateSurface(rowCount: number): number {
    const ignoredMask = this.isBuildingQuad ? QUAD_COLUMN_MASK : 0;
    let score = 0;
    let aboveMask = 0;
    let coveredMask = 0;
    let gapsAboveMask = 0;
    for (let height = rowCount - 1; height >= 0; height--) {
      const tileMask = this.candidateMasks[height];
      const rowMask = tileMask | ignoredMask;
      const solidLeftMask = (rowMask << 1) | 1;
      const solidRightMask = (rowMask >> 1) | QUAD_COLUMN_MASK;
      const gapMask = ~rowMask & solidLeftMask & solidRightMask;
      // Subtract the two transitions that an empty row has at the walls.
      score += WEIGHTS.rowTransition * (countBits((rowMask | (1 << COLUMN_COUNT)) ^ solidLeftMask) - 2);
      score += WEIGHTS.overhang * countBits(aboveMask & ~tileMask);
      score += WEIGHTS.hole * countBits(coveredMask & ~tileMask);
      score += WEIGHTS.gapDepth * (countBits(gapMask) + 2 * countBits(gapMask & gapsAboveMask));
      aboveMask = tileMask;
      coveredMask |= tileMask;
      gapsAboveMask = gapMask;
    }
    return score;
  }
}
