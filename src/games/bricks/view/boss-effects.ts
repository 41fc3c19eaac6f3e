import type { EventEffect, EventEffectTable, GameEvent } from '../../shared/event-effects';
import type { Sprite } from '../../../platform/graphics/atlas';
import type { TweenConfig } from '../../../platform/graphics/sprite-tweens';
import { sounds } from '../audio/sounds';
import { BrickKind, type BrickId } from '../levels/brick-types';
import { getBossRow } from '../rules/boss-table';
import type { BossPartType } from '../rules/boss-types';
import { GameEventType } from '../rules/events';
import type { State } from '../rules/state';
import type { BossSkin } from './boss-skins/types';
import { BOSS_SKINS } from './boss-skins/skin-table';
import type { BossView } from './boss-view';
import { EMITTERS, SHAKE_PX, TWEENS, VIBRATION_MS } from './effect-presets';
import type { Sprites } from './sprites';
import type { VisualEffects } from './visual-effects';

/** The parts that break, and the brick whose shards each leaves. */
const PART_SHARDS: Partial<Record<BossPartType, BrickId>> = { crate: 'amber', oneWay: 'chalk' };
/** The distance between the explosions of a defeat and the weak point. */
const DEFEAT_BLAST_DISTANCE = 44;

const getSkin = ({ level }: Readonly<State>): BossSkin => BOSS_SKINS[level.boss || 'kiln'];

function getPartType({ value }: GameEvent, { level }: Readonly<State>): BossPartType {
  // A frame can hold events of the previous level, whose boss had other parts.
  return getBossRow(level).parts[value]?.type ?? 'armor';
}

export function createBossEffects(
  sprites: Sprites,
  { debris }: VisualEffects,
  bossView: BossView,
): EventEffectTable<State> {
  const getShards = (_: GameEvent, state: Readonly<State>): Sprite[] =>
    sprites.shards[BrickKind[getSkin(state).brickId]];
  const createImpactEffect = (tween: TweenConfig): EventEffect<State> => ({
    sound: sounds.blast,
    semitones: -5,
    vibrationMs: VIBRATION_MS.heavy,
    shakePx: SHAKE_PX.large,
    particles: [{ frames: getShards, count: 20, emitter: EMITTERS.wreckage, system: debris }],
    flashes: [{ sprite: sprites.fireball, tween }],
  });
  const ringFlashes = [{ sprite: sprites.ring, tween: TWEENS.shrink }];
  return {
    [GameEventType.BossWarning]: { sound: (_, state) => getSkin(state).sounds.warning },
    [GameEventType.BossAttack]: {
      sound: (_, state) => getSkin(state).sounds.attack,
      shakePx: SHAKE_PX.small,
    },
    [GameEventType.BossHit]: {
      sound: (_, state) => getSkin(state).sounds.hit,
      vibrationMs: VIBRATION_MS.medium,
      particles: [{ frames: getShards, count: 6, emitter: EMITTERS.wreckage, system: debris }],
    },
    [GameEventType.BossPartHit]: {
      sound(event, state) {
        const type = getPartType(event, state);
        return type === 'armor' || type === 'shield' ? sounds.wall : getSkin(state).sounds.part;
      },
      particles: [
        { frames: sprites.sparks, count: 5, emitter: EMITTERS.sparks },
        {
          frames: (event, state) =>
            sprites.shards[BrickKind[PART_SHARDS[getPartType(event, state)] ?? 'chalk']],
          count: (event, state) => (PART_SHARDS[getPartType(event, state)] ? 6 : 0),
          emitter: EMITTERS.debris,
          system: debris,
        },
      ],
      animate: ({ value }) => bossView.startPartPulse(value),
    },
    [GameEventType.BossExposed]: { sound: sounds.assist, flashes: ringFlashes },
    [GameEventType.BossRestored]: { sound: sounds.heal },
    [GameEventType.BossTeleported]: {
      sound: sounds.serve,
      particles: [{ frames: sprites.sparks, count: 10, emitter: EMITTERS.blast }],
      flashes: ringFlashes,
    },
    [GameEventType.PaddleStunned]: createImpactEffect(TWEENS.burst),
    [GameEventType.BossPhaseChanged]: createImpactEffect(TWEENS.huge),
    [GameEventType.BossDefeated]: createImpactEffect(TWEENS.burst),
    [GameEventType.BossCrumbled]: {
      sound: sounds.blast,
      shakePx: SHAKE_PX.small,
      particles: [
        {
          frames: sprites.embers,
          count: 12,
          emitter: EMITTERS.blast,
          offsetX: ({ value }) => Math.sin(value) * DEFEAT_BLAST_DISTANCE,
          offsetY: ({ value }) => Math.cos(value) * DEFEAT_BLAST_DISTANCE,
        },
      ],
    },
    [GameEventType.BossBurst]: {
      ...createImpactEffect(TWEENS.huge),
      semitones: -9,
      flashes: [
        { sprite: sprites.fireball, tween: TWEENS.huge },
        { sprite: sprites.shockwave, tween: TWEENS.shockwave },
      ],
    },
  };
}
