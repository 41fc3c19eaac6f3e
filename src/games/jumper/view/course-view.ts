import { clamp } from '../../../core/math/scalar';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import type { ViewServices } from '../../types';
import type { MessageId } from '../messages';
import type { Camera } from './camera';
import {
  createBlockSprite,
  createObstacleSprites,
  OUTLINE_WIDTH,
  type ObstacleSprite,
} from './obstacle-sprites';
import { getBlockLeft, ticksToSteps } from '../rules/block';
import { getObstacle, OBSTACLE_LOOKAHEAD_COUNT } from '../rules/course';
import { getDistanceAtTick } from '../rules/motion';
import { OBSTACLE_SHAPES } from '../rules/obstacle-shapes';
import type { ClassicState, Run } from '../rules/state';
import { CLASSIC, RUN } from '../rules/tuning';
import { CAPTION_SIZE, createFlagSprite, FLAG_HEIGHT, drawCaption } from './signs';
import { SpriteSlice } from './sprite-slice';
import { Viaduct } from './viaduct';

/**
 * Classic's block shrinks to height 0 over this final distance, because a wide screen extends past the
 * field's left edge.
 */
const SINK_DISTANCE = 60;

/** Obstacles before `maxX` that need a held jump show a caption at `height`. */
const HOLD_HINT = { maxX: 150 * RUN.unitsPerMeter, height: 126 };

/** Draws the track, the obstacles and the best-run flag. */
export class CourseView {
  private readonly viaduct: Viaduct;
  private readonly obstacleSprites: (ObstacleSprite | undefined)[];
  private readonly blockSlice: SpriteSlice;
  private readonly flag: Sprite;
  private readonly holdCaption: Sprite;

  constructor(
    atlas: Atlas,
    private readonly camera: Camera,
    services: ViewServices<MessageId>,
  ) {
    this.viaduct = new Viaduct(atlas, camera);
    this.obstacleSprites = createObstacleSprites(atlas);
    this.blockSlice = new SpriteSlice(createBlockSprite(atlas));
    this.flag = createFlagSprite(atlas, services.translate('flag'));
    this.holdCaption = atlas.add(CAPTION_SIZE.width, CAPTION_SIZE.height, (context) =>
      drawCaption(context, services.translate('hold')),
    );
  }

  drawClassic({ block, hitStopTicksLeft }: Readonly<ClassicState>): void {
    const { layer, layout, timeTicks } = this.camera;
    this.viaduct.drawRemainder();
    const left = getBlockLeft(block, ticksToSteps(timeTicks));
    const visibleFraction = clamp((left + CLASSIC.blockWidth) / SINK_DISTANCE, 0, 1);
    const x = layout.width - CLASSIC.fieldWidth + left + CLASSIC.blockWidth / 2;
    if (block.isHit && !hitStopTicksLeft) layer.setOpacity(0.4);
    this.blockSlice.drawTop(layer, block.height * visibleFraction + OUTLINE_WIDTH, x, layout.trackY);
    if (block.isHit) layer.setOpacity(1);
  }

  drawRun(run: Readonly<Run>): void {
    const { camera, viaduct } = this;
    if (run.ghost.endTick) camera.draw(this.flag, getDistanceAtTick(run.ghost.endTick) | 0, FLAG_HEIGHT / 2);
    for (let offset = -OBSTACLE_LOOKAHEAD_COUNT; offset < OBSTACLE_LOOKAHEAD_COUNT; offset++) {
      const { shapeIndex, x } = getObstacle(run, offset);
      const { gap, move, width } = OBSTACLE_SHAPES[shapeIndex];
      const obstacleSprite = this.obstacleSprites[shapeIndex];
      if (gap) viaduct.drawUpToGap(x + gap.left, x + gap.right);
      if (obstacleSprite) camera.draw(obstacleSprite.sprite, x + obstacleSprite.x, obstacleSprite.height);
      if (move.needsHold && x < HOLD_HINT.maxX)
        camera.draw(this.holdCaption, x + width / 2, HOLD_HINT.height);
    }
    viaduct.drawRemainder();
  }
}
