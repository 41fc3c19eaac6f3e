import type { Atlas } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { ParticleSystem } from '../../../platform/graphics/particles';
import { SpriteTweens } from '../../../platform/graphics/sprite-tweens';
import { ScorePopups } from '../../shared/score-popups';
import { FIELD_WIDTH } from '../levels/level';
import type { Paddle } from '../rules/state';
import { PADDLE } from '../rules/tuning';

const DEBRIS_RADIUS = 4;
const POPUP_FONT_SIZE = 19;
/** Sums the points of each frame into one popup. */
const POPUP_BATCH_WINDOW_MS = 0;

/** The pools of transient graphics. Their capacities bound the cost of a frame, whatever its event count. */
export class VisualEffects {
  readonly flashes = new SpriteTweens(10);
  readonly particles = new ParticleSystem(80);
  /** The side walls and the paddle's top. */
  private readonly obstacles = {
    width: FIELD_WIDTH,
    ledgeLeft: 0,
    ledgeRight: 0,
    ledgeY: PADDLE.top - DEBRIS_RADIUS,
  };
  /** Shards, which fall through the whole field and bounce off `obstacles`. */
  readonly debris = new ParticleSystem(48, this.obstacles);
  /** Where the shockwave of a cleared level starts. */
  readonly lastBrokenBrick = { x: FIELD_WIDTH / 2, y: 0 };
  readonly scorePopups: ScorePopups;
  readonly capsuleLabel = new SpriteTweens(1);

  constructor(atlas: Atlas) {
    this.scorePopups = new ScorePopups(atlas, POPUP_FONT_SIZE, POPUP_BATCH_WINDOW_MS);
  }

  /** Debris moves at `timeScale`, so that it takes part in slow motion. */
  draw(layer: CanvasLayer, elapsedMs: number, { x, width }: Readonly<Paddle>, timeScale: number): void {
    this.obstacles.ledgeLeft = (x - width / 2) | 0;
    this.obstacles.ledgeRight = (x + width / 2) | 0;
    this.debris.draw(layer, Math.round(elapsedMs * timeScale));
    this.flashes.draw(layer, elapsedMs);
    this.particles.draw(layer, elapsedMs);
    this.scorePopups.draw(layer, elapsedMs);
    this.capsuleLabel.draw(layer, elapsedMs);
  }
}
