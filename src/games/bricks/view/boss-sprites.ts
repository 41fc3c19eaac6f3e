import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import type { BossId } from '../levels/boss-ids';
import { FIELD_HEIGHT } from '../levels/level';
import { BOSS_ATTACKS, BOSS_TABLE, type BossAttackId } from '../rules/boss-table';
import type { BossPartType } from '../rules/boss-types';
import { BOSS } from '../rules/tuning';
import { BOSS_SKINS } from './boss-skins/skin-table';
import { BOSS_POSES, type BodyLayer, type BossSkin } from './boss-skins/types';

/** Beams are rendered this many times shorter than they are drawn, so that each fits an atlas page. */
export const BEAM_STRETCH = 2;
/** Room for a glow or an outline around a part, a bolt or a beam. */
const MARGIN = 24;

export interface BossSprites {
  skin: BossSkin;
  /** By layer, phase, pose and frame. Variants that look the same share a sprite. */
  layers: Sprite[][][][];
  /** By part index: the part before and after it is hit. */
  parts: (Sprite[] | undefined)[];
  attacks: Partial<Record<BossAttackId, Sprite>>;
}

/** Returns `count` variants if `isVaried`, and otherwise the first one `count` times. */
function createVariants<Variant>(
  count: number,
  isVaried: boolean | undefined,
  create: (index: number) => Variant,
): Variant[] {
  return isVaried
    ? Array.from({ length: count }, (_, index) => create(index))
    : Array<Variant>(count).fill(create(0));
}

function createLayerSprites(atlas: Atlas, layer: BodyLayer): Sprite[][][] {
  const [width, height, centerY] = layer.bounds;
  const frameCount = layer.animation?.[0] ?? 1;
  return createVariants(BOSS.phaseCount, layer.variesByPhase, (phase) =>
    createVariants(BOSS_POSES.length, layer.variesByPose, (poseIndex) =>
      atlas.addFrames(frameCount, width, height, (context, frameIndex) => {
        context.translate(0, -centerY);
        layer.draw(context, { phase, pose: BOSS_POSES[poseIndex], turns: frameIndex / frameCount });
      }),
    ),
  );
}

function createAttackSprite(atlas: Atlas, skin: BossSkin, id: BossAttackId): Sprite {
  const { width, boltSpeed } = BOSS_ATTACKS[id];
  return atlas.add(width + MARGIN, boltSpeed ? width + MARGIN : FIELD_HEIGHT / BEAM_STRETCH, (context) => {
    if (!boltSpeed) context.transform(1, 0, 0, 1 / BEAM_STRETCH, 0, -FIELD_HEIGHT / BEAM_STRETCH / 2);
    skin.attacks[id]?.draw(context, width);
  });
}

export function createBossSprites(atlas: Atlas, id: BossId): BossSprites {
  const skin = BOSS_SKINS[id];
  const { parts, phases } = BOSS_TABLE[id];
  const attackIds = new Set(phases.flatMap(({ attacks }) => attacks));
  const partSprites: Partial<Record<BossPartType, Sprite[]>> = {};
  return {
    skin,
    layers: skin.layers.map((layer) => createLayerSprites(atlas, layer)),
    parts: parts.map((part) => {
      const { type, radius, halfLength = 0 } = part;
      const drawPart = skin.parts[type];
      return (partSprites[type] ??=
        drawPart &&
        createVariants(2, type === 'switch', (index) =>
          atlas.add(2 * (radius + halfLength) + MARGIN, 2 * radius + MARGIN, (context) =>
            drawPart(context, part, index > 0),
          ),
        ));
    }),
    attacks: Object.fromEntries(
      [...attackIds].map((attackId) => [attackId, createAttackSprite(atlas, skin, attackId)]),
    ),
  };
}
