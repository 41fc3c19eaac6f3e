import type { GameEventBuffer } from '../../../core/simulation/events';
import { clamp } from '../../../core/math/scalar';
import { releaseItem, acquireItem } from '../../../core/simulation/pool';
import { getRandomBoolean, getRandomIndex } from '../../../core/math/random';
import { encodeRockType, GameEventType } from './events';
import { moveBody, setPosition, placeOnEdge } from './field';
import { dropPickup } from './pickups';
import { extendSaucerDelay } from './saucer';
import { awardPoints } from './scoring';
import { createRock, type Rock, type State } from './state';
import { MODES, PICKUP, ROCK, ROCK_SIZES, WAVE, type RockKindId, type RockSizeId } from './tuning';

export function spawnWaveRock(state: State, kind: RockKindId): void {
  const rock = spawnRock(state, WAVE.rockSize, kind, 0, 0);
  if (rock) placeOnEdge(rock, getRandomBoolean(state.random, 0.5), state.ship, state.random);
}

export function moveRocks({ rocks }: State): void {
  for (let index = 0; index < rocks.count; index++) {
    moveBody(rocks.items[index]);
    rocks.items[index].ageTicks++;
  }
}

export function destroyRock(state: State, index: number, isByPlayer: boolean, events: GameEventBuffer): void {
  const rock = state.rocks.items[index];
  // Copy the fields, because the first fragment reuses this pool item.
  const { x, y, vx, vy, size, kind } = rock;
  const { points, splitsInto } = ROCK_SIZES[size];
  events.emit(GameEventType.RockDestroyed, x, y, encodeRockType(size, kind));
  if (isByPlayer) {
    awardPoints(state, points, rock, events);
    extendSaucerDelay(state);
    if (++state.destroyedRockCount % PICKUP.rocksPerDrop === 0) dropPickup(state, rock);
  }
  releaseItem(state.rocks, index);
  for (const fragmentSize of splitsInto) {
    const fragment = spawnRock(state, fragmentSize, kind, vx, vy);
    if (fragment) setPosition(fragment, x, y);
  }
}

function spawnRock(
  state: State,
  size: RockSizeId,
  kind: RockKindId,
  parentVx: number,
  parentVy: number,
): Rock | undefined {
  const rock = acquireItem(state.rocks, ROCK.maxCount, createRock);
  if (!rock) return undefined;
  rock.vx = generateAxisSpeed(state, parentVx);
  rock.vy = generateAxisSpeed(state, parentVy);
  rock.size = size;
  rock.kind = kind;
  rock.shapeIndex = getRandomIndex(state.random, ROCK.shapeCount);
  rock.ageTicks = 0;
  return rock;
}

function generateAxisSpeed({ mode, wave, random }: State, parentSpeed: number): number {
  const { initial, increasePerWave, max } = MODES[mode].rockSpeedPercent;
  const scale = Math.min(max, initial + (wave - 1) * increasePerWave) / 100;
  const speed = parentSpeed + (getRandomIndex(random, ROCK.speedVariation * 2) - ROCK.speedVariation) * scale;
  const clampedSpeed = clamp(Math.abs(speed), ROCK.minSpeed * scale, ROCK.maxSpeed * scale);
  return Math.round(speed < 0 ? -clampedSpeed : clampedSpeed);
}
