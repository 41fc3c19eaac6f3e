import type { EmitterConfig, ParticleSystem } from '../../../platform/graphics/particles';
import type { EventEffectTable } from '../../shared/event-effects';
import type { ScorePopups } from '../../shared/score-popups';
import type { ViewServices } from '../../types';
import { sounds } from '../audio/sounds';
import type { MessageId } from '../messages';
import { CLEAR_TYPES } from '../rules/clear-types';
import { GameEventType } from '../rules/events';
import type { State } from '../rules/state';
import { RIM_ROW } from '../rules/tuning';
import type { ClearAnnouncer } from './clear-announcer';
import { CELL_SIZE, PROGRESS_LAMP_COUNT, WELL_WIDTH, type Layout } from './layout';
import type { LockAnimation } from './lock-animation';
import type { Sprites } from './sprites';
import type { StackRenderer } from './stack-renderer';

const SHARD_EMITTER: EmitterConfig = { speed: 190, gravity: 1100, lifetimeSeconds: 0.62, upwardSpeed: 170 };
const DUST_EMITTER: EmitterConfig = { speed: 70, gravity: 120, lifetimeSeconds: 0.35, upwardSpeed: 50 };
const FIREWORK_EMITTER: EmitterConfig = { speed: 210, gravity: 150, lifetimeSeconds: 0.95, upwardSpeed: 60 };
const STATIC_EMITTER: EmitterConfig = { speed: 0, gravity: 0, lifetimeSeconds: 0.36, upwardSpeed: 0 };

const FIREWORK_POSITIONS = [
  { widthFraction: 0.25, row: RIM_ROW + 10 },
  { widthFraction: 0.5, row: RIM_ROW + 6 },
  { widthFraction: 0.75, row: RIM_ROW + 10 },
];

interface EventEffectTargets {
  services: ViewServices<MessageId>;
  layout: Layout;
  sprites: Sprites;
  particles: ParticleSystem;
  scorePopups: ScorePopups;
  stackRenderer: StackRenderer;
  lockAnimation: LockAnimation;
  clearAnnouncer: ClearAnnouncer;
}

export function createEventEffects({
  services,
  layout,
  sprites,
  particles,
  scorePopups,
  stackRenderer,
  lockAnimation,
  clearAnnouncer,
}: EventEffectTargets): EventEffectTable<State> {
  function emitWellFireworks(): void {
    for (const { widthFraction, row } of FIREWORK_POSITIONS) {
      const x = layout.wellLeft + widthFraction * WELL_WIDTH;
      particles.emitBurst(sprites.sparks, x, layout.getRowY(row), 16, FIREWORK_EMITTER);
    }
  }

  function emitChimneyFirework(): void {
    const y = layout.getLampY(PROGRESS_LAMP_COUNT);
    particles.emitBurst(sprites.sparks, layout.chimneyX, y, 20, FIREWORK_EMITTER);
  }

  return {
    [GameEventType.Shift]: { sound: sounds.shift },
    [GameEventType.Rotate]: { sound: sounds.rotate },
    [GameEventType.SpinRotate]: {
      sound: sounds.spinRotate,
      particles: [{ frames: sprites.spinRing, count: 1, emitter: STATIC_EMITTER, reducedMotion: 'omit' }],
    },
    [GameEventType.Hold]: { sound: sounds.hold },
    [GameEventType.SoftDrop]: { sound: sounds.softDrop },
    [GameEventType.Land]: { sound: sounds.land },
    [GameEventType.HardDrop]: {
      sound: sounds.hardDrop,
      vibrationMs: 8,
      animate: ({ value }) => (lockAnimation.hardDropRowCount = value),
    },
    [GameEventType.TileLocked]: {
      sound: sounds.lock,
      particles: [
        {
          frames: sprites.sparks,
          count: () => (lockAnimation.hardDropRowCount > 0 ? 1 : 0),
          emitter: DUST_EMITTER,
          offsetY: CELL_SIZE / 2,
          reducedMotion: 'omit',
        },
      ],
      animate: ({ viewX, viewY, value }) => lockAnimation.addTile(viewX, viewY, value),
      handle: () => stackRenderer.invalidate(),
    },
    [GameEventType.TileCleared]: {
      particles: [
        {
          frames: ({ value }) => sprites.shards[value],
          count: 1,
          emitter: SHARD_EMITTER,
          reducedMotion: STATIC_EMITTER,
        },
      ],
    },
    [GameEventType.RowCleared]: {
      sound: sounds.rowCleared,
      animate({ y, viewY }) {
        stackRenderer.startCollapse(y);
        lockAnimation.addBeam(viewY);
      },
    },
    [GameEventType.BackToBack]: {
      sound: sounds.backToBack,
      handle: ({ value }) => (clearAnnouncer.backToBackCount = value),
    },
    [GameEventType.Combo]: { handle: ({ value }) => (clearAnnouncer.comboCount = value) },
    [GameEventType.PerfectClear]: {
      sound: sounds.perfectClear,
      animate: emitWellFireworks,
      handle: () => (clearAnnouncer.isPerfectClear = true),
    },
    [GameEventType.Scored]: {
      handle({ x: clearTypeIndex, viewY, value }) {
        clearAnnouncer.clearType = CLEAR_TYPES[clearTypeIndex];
        scorePopups.add(value, layout.wellLeft + WELL_WIDTH / 2, viewY - CELL_SIZE);
      },
    },
    [GameEventType.LevelUp]: {
      sound: sounds.levelUp,
      animate: emitChimneyFirework,
      handle: ({ value }) => (clearAnnouncer.newLevel = value),
    },
    [GameEventType.Countdown]: { sound: sounds.countdown },
    [GameEventType.WellReset]: {
      sound: sounds.wellReset,
      handle() {
        stackRenderer.invalidate();
        services.showBanner(services.translate('wellReset'));
      },
    },
    [GameEventType.Won]: { sound: sounds.won, animate: emitWellFireworks },
    [GameEventType.Lost]: { sound: sounds.lost, vibrationMs: 120 },
  };
}
