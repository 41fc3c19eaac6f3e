import { wrapToRange } from '../../../core/math/scalar';
import { hashInt32 } from '../../../core/math/random';
import type { Sprite } from '../../../platform/graphics/atlas';
import * as Tile from '../levels/tile-types';
import { ROW_COUNT } from '../levels/level';
import type { LevelMap } from '../levels/level-map';
import type { State } from '../rules/state';
import { isInRoom, getTile } from '../rules/terrain';
import type { CanvasSprite, TileViewport } from './tile-viewport';
import { WALL_SHADE_COUNT, WALL_VARIANT_COUNT, type TileSet } from './tile-art';

const CHUNK_SIZE_TILES = 4;
/** On average, one exposed ground tile in this many has a decoration. */
const TILES_PER_DECORATION = 3;

interface Chunk extends CanvasSprite {
  column: number;
  row: number;
  /** A checksum of the state that affects the chunk's tiles. */
  version: number;
  map?: LevelMap;
  tileSet?: TileSet;
}

function isSecret(tile: string): boolean {
  return tile === Tile.FalseWall || tile === Tile.Gem;
}

/** Like `getTile`, but while the player is in the room, the outdoor columns are ground. */
function getVisibleTile(state: Readonly<State>, column: number, row: number): string {
  return isInRoom(state) && column < state.map.roomStartColumn ? Tile.Ground : getTile(state, column, row);
}

function isDrawnAsGround(state: Readonly<State>, column: number, row: number): boolean {
  const tile = getVisibleTile(state, column, row);
  return tile === Tile.Ground || Tile.isVent(tile) || (isSecret(tile) && !state.isSecretOpen);
}

/**
 * Caches the static tiles in square canvases, painted as they scroll into view, so that a frame needs few
 * blits.
 */
export class TileChunkCache {
  private readonly columnCount: number;
  private readonly rowCount: number;
  private readonly chunks: Chunk[];

  constructor(private readonly viewport: TileViewport) {
    const chunkSizePx = CHUNK_SIZE_TILES * viewport.tileSizePx;
    this.columnCount = Math.ceil(viewport.width / chunkSizePx) + 1;
    this.rowCount = Math.ceil(viewport.height / chunkSizePx) + 1;
    this.chunks = Array.from({ length: this.columnCount * this.rowCount }, () => {
      const canvas = viewport.createCanvas(chunkSizePx, chunkSizePx);
      return { ...canvas, column: 0, row: 0, version: 0 };
    });
  }

  draw(state: Readonly<State>, tileSet: TileSet): void {
    const { viewport } = this;
    const chunkSizePx = CHUNK_SIZE_TILES * viewport.tileSizePx;
    for (
      let x = Math.floor(viewport.left / chunkSizePx) | 0;
      x * chunkSizePx < viewport.left + viewport.width;
      x++
    ) {
      const column = x * CHUNK_SIZE_TILES;
      let version = Number(state.isSecretOpen) * 2 + Number(state.isBossFightActive);
      for (let tileColumn = column; tileColumn < column + CHUNK_SIZE_TILES; tileColumn++)
        version += (state.collectedRowMasks[tileColumn] ?? 0) * 4;
      for (
        let y = Math.floor(viewport.top / chunkSizePx) | 0;
        y * chunkSizePx < viewport.top + viewport.height;
        y++
      ) {
        const chunk =
          this.chunks[wrapToRange(x, this.columnCount) * this.rowCount + wrapToRange(y, this.rowCount)];
        const row = y * CHUNK_SIZE_TILES;
        if (
          chunk.column !== column ||
          chunk.row !== row ||
          chunk.version !== version ||
          chunk.map !== state.map ||
          chunk.tileSet !== tileSet
        ) {
          chunk.column = column;
          chunk.row = row;
          chunk.version = version;
          chunk.map = state.map;
          chunk.tileSet = tileSet;
          this.paintChunk(state, chunk, tileSet);
        }
        const { page, top, height } = chunk;
        if (height <= 0) continue;
        viewport.context.drawImage(
          page,
          0,
          top,
          chunkSizePx,
          height,
          x * chunkSizePx - viewport.left,
          y * chunkSizePx + top - viewport.top,
          chunkSizePx,
          height,
        );
      }
    }
  }

  /** Repaints `chunk`, and sets its `top` and `height` to the non-empty rows. */
  private paintChunk(state: Readonly<State>, chunk: Chunk, tileSet: TileSet): void {
    chunk.context.clearRect(0, 0, chunk.width, chunk.width);
    chunk.height = 0;
    for (let row = chunk.row; row < chunk.row + CHUNK_SIZE_TILES; row++) {
      for (let column = chunk.column; column < chunk.column + CHUNK_SIZE_TILES; column++) {
        this.paintCell(state, chunk, tileSet, column, row);
      }
    }
  }

  private paintCell(
    state: Readonly<State>,
    chunk: Chunk,
    tileSet: TileSet,
    column: number,
    row: number,
  ): void {
    const tile = getVisibleTile(state, column, row);
    const cellHash = hashInt32(column * ROW_COUNT + row) >>> 2;
    if (tile === Tile.Ground || isSecret(tile)) {
      const isHollow = !isDrawnAsGround(state, column, row);
      const shadeIndex = isHollow ? WALL_SHADE_COUNT : Math.max(0, row - (ROW_COUNT - 2));
      this.drawTile(
        chunk,
        tileSet.walls[
          Math.min(shadeIndex, WALL_SHADE_COUNT - 1) * WALL_VARIANT_COUNT + (cellHash % WALL_VARIANT_COUNT)
        ],
        column,
        row,
      );
      if (isHollow) return;
      const isOpenLeft = !isDrawnAsGround(state, column - 1, row);
      const isOpenRight = !isDrawnAsGround(state, column + 1, row);
      if (isOpenLeft) this.drawTile(chunk, tileSet.edges[0], column, row);
      if (isOpenRight) this.drawTile(chunk, tileSet.edges[1], column, row);
      if (isSecret(tile) && (isOpenLeft || isOpenRight)) this.drawTile(chunk, tileSet.crack, column, row);
      if (isDrawnAsGround(state, column, row - 1)) return;
      this.drawTile(chunk, tileSet.caps[Number(isOpenLeft) + 2 * Number(isOpenRight)], column, row);
    } else if (tile === Tile.PipeLeft || tile === Tile.PipeRight) {
      const isMouth = getVisibleTile(state, column, row - 1) !== tile;
      this.drawTile(chunk, tileSet.pipes[Number(tile === Tile.PipeRight) + 2 * Number(isMouth)], column, row);
    } else if (tile === Tile.Air && getVisibleTile(state, column, row + 1) === Tile.Ground) {
      this.drawTile(
        chunk,
        tileSet.decorations[cellHash % (tileSet.decorations.length * TILES_PER_DECORATION)],
        column,
        row,
      );
    } else this.drawTile(chunk, tileSet.bySymbol[tile], column, row);
  }

  private drawTile(chunk: Chunk, sprite: Sprite | undefined, column: number, row: number): void {
    if (!sprite) return;
    const { tileSizePx } = this.viewport;
    const top = (row - chunk.row) * tileSizePx;
    const left = (column - chunk.column) * tileSizePx;
    chunk.context.drawImage(
      sprite.page,
      sprite.left,
      sprite.top,
      tileSizePx,
      tileSizePx,
      left,
      top,
      tileSizePx,
      tileSizePx,
    );
    if (chunk.height === 0) chunk.top = top;
    chunk.height = top + tileSizePx - chunk.top;
  }
}
