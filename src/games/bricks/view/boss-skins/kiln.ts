import { createSequence, INSTRUMENTS } from '../../../../platform/audio/note-sequence';
import {
  createRadialGradient,
  createVerticalGradient,
  drawGlow,
  fillEllipse,
  fillPath,
  fillRoundRect,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, mixColors, palette, setAlpha } from '../../../../platform/graphics/palette';
import { FALLING, METALLIC, RUMBLE } from '../../audio/sounds';
import { FIELD_HEIGHT } from '../../levels/level';
import { BOSS_TABLE } from '../../rules/boss-table';
import type { AttackArt, BodyVariant, BossSkin } from './types';
import { drawMirrored } from './features';

const BODY_SIZE = 170;

/** The left eye and the mouth of each pose. */
const FACE_PATHS = {
  rest: ['M-37-21l28 10q-2 12-14 10t-14-20', 'M-28 15l9 7 9-7L0 22l10-7 9 7 9-7q-2 22-28 22t-28-22'],
  warn: ['M-39-27L-8-9q-3 10-15 8t-16-26', 'M-30 9l10 8 10-8L0 17l10-8 10 8 10-8q0 36-30 36T-30 9'],
  hurt: ['M-35-22l25 12-25 10 10-10z', 'M-18 34q0-18 18-18t18 18l-9-4-9 4-9-4z'],
};
const MORTAR_PATH =
  'M-38-34h76M-50-12h100M-50 10h100M-40 32h80M0-51v17M-20-34v22M20-34v22M0-12v22M-40-12v22M40-12v22M-34 10v22M34 10v22';
/** Indexed by boss phase. */
const CRACK_PATHS = [
  '',
  'M14-49l-6 12 7 7-5 10',
  'M14-49l-6 12 7 7-5 10M-50 8l11 3 3 10M50-6L39 2l4 12M-22-46l4 12',
];
const FIRE_COLORS = [palette.amber, palette.kiln, palette.chalk];

/**
 * Each phase adds cracks and brightens the fire. The `hurt` pose changes
 * only the face, so that rapid hits do not flash.
 */
function drawBody(context: Context2D, { phase, pose }: BodyVariant): void {
  const { radius } = BOSS_TABLE.kiln;
  const bodyColor = mixColors(palette.terracotta, palette.navy, 0.12 + phase * 0.2);
  const fireGradient = createRadialGradient(
    context,
    0,
    14,
    46,
    palette.chalk,
    FIRE_COLORS[phase],
    palette.kiln,
  );
  const [eyePath, mouthPath] = FACE_PATHS[pose];
  drawGlow(context, palette.kiln, 0, 0, BODY_SIZE / 2, pose === 'warn' ? 1 : 0.6);
  fillPath(context, palette.kiln, 'M-12-62q-4-10 4-16 0 6 4 6 0-8 6-12 0 8 6 11t4 11z');
  fillPath(context, bodyColor, 'M-22-44l7-14h-4v-7h38v7h-4l7 14z');
  fillEllipse(
    context,
    createRadialGradient(
      context,
      -16,
      -20,
      radius * 1.6,
      adjustLightness(bodyColor, 0.25),
      bodyColor,
      adjustLightness(bodyColor, -0.65),
    ),
    0,
    0,
    radius,
  );
  strokePath(context, setAlpha(palette.night, 0.35), 1.5, MORTAR_PATH);
  strokePath(context, palette.amber, 2, CRACK_PATHS[phase]);
  const drawOpening = (path: string): void => {
    strokePath(context, palette.night, 6, path);
    fillPath(context, fireGradient, path);
  };
  drawOpening(mouthPath);
  drawMirrored(context, () => drawOpening(eyePath));
}

const FIREBALL_ART: AttackArt = {
  draw(context) {
    drawGlow(context, palette.kiln, 0, 0, 20, 1);
    fillPath(context, palette.terracotta, 'M-9 0l-2-12 7 4 4-11 4 11 7-4L9 0A9 9 0 0 1-9 0');
    fillEllipse(context, palette.amber, 0, 1, 5.5);
  },
};

const FIRE_BEAM_ART: AttackArt = {
  draw(context, width) {
    const edgeColor = setAlpha(palette.kiln, 0.4);
    const coreColor = setAlpha(palette.amber, 0.85);
    const colors = [edgeColor, coreColor, palette.chalk, coreColor, edgeColor];
    context.rotate(Math.PI / 2);
    fillRoundRect(
      context,
      createVerticalGradient(context, -width / 2, width / 2, ...colors),
      0,
      -width / 2,
      FIELD_HEIGHT,
      width,
    );
  },
};

export const KILN_SKIN: BossSkin = {
  brickId: 'terracotta',
  layers: [{ bounds: [BODY_SIZE, BODY_SIZE, 0], variesByPhase: true, variesByPose: true, draw: drawBody }],
  parts: {},
  attacks: { bolt: FIREBALL_ART, fan: FIREBALL_ART, beam: FIRE_BEAM_ART },
  sounds: {
    warning: createSequence(0.12, [INSTRUMENTS.lead, 'A3 . A3 . E4']),
    attack: createSequence(0.14, [RUMBLE, 'E4 - -'], [FALLING, 'A2 - -']),
    hit: createSequence(0.06, [METALLIC, 'A3 E3'], [INSTRUMENTS.kick, 'A3 -']),
  },
};
