import { drawBeveledTile, type Context2D } from '../../../platform/graphics/drawing';

/** Draws the body of a breakable brick in `color`, from (0, 0) to (`width`, `height`). Each theme has one. */
export type BrickFinish = (context: Context2D, color: string, width: number, height: number) => void;

export const GLAZED_FINISH: BrickFinish = (context, color, width, height) =>
  drawBeveledTile(context, color, 0, 0, width, height);
