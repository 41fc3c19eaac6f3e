// Lifts, vents and spikes are stateless: their positions and phases are functions of `clockTicks`.
import { clamp } from '../../../core/math/scalar';
import * as Tile from '../levels/tile-types';
import type { Lift } from '../levels/level-map';
import type { Body, State } from './state';
import { isSolid, getTile } from './terrain';
import { tuning } from './tuning';
import { getCellIndex, TILE } from '../levels/units';

/** Returns the distance of `lift` from the start of its track, in world units. It pauses at both ends. */
export function getLiftDistance({ trackLength }: Lift, clockTicks: number): number {
  const legTicks = Math.ceil(trackLength / tuning.liftSpeed) + tuning.liftPauseTicks;
  const phaseTicks = legTicks - Math.abs((clockTicks % (2 * legTicks)) - legTicks);
  return clamp((phaseTicks - tuning.liftPauseTicks / 2) * tuning.liftSpeed, 0, trackLength);
}

/** Returns the ticks since `vent` ignited in the current cycle: negative before ignition. */
export function getBurnTicks(vent: string, clockTicks: number): number {
  const phaseOffsetTicks = (Tile.TILE_TYPES[vent]?.ventPhase ?? 0) * tuning.ventPeriodTicks;
  return (
    ((clockTicks + phaseOffsetTicks) % tuning.ventPeriodTicks) -
    (tuning.ventPeriodTicks - tuning.ventBurnTicks)
  );
}

/** Returns true if the center of `player` is on spikes or in a flame. Contact at its edges is ignored. */
export function isTouchingHazard(
  state: Readonly<State>,
  player: Readonly<Body>,
  clockTicks: number,
): boolean {
  const column = getCellIndex(player.x);
  const feetRow = getCellIndex(player.y - 1);
  const isOnSpikes = getTile(state, column, feetRow) === Tile.Spikes;
  if (isOnSpikes && (feetRow + 1) * TILE - player.y < tuning.spikeHeight) return true;
  for (let row = feetRow + 1; row <= feetRow + tuning.flameHeightTiles; row++) {
    if (!isSolid(state, column, row)) continue;
    const floorTile = getTile(state, column, row);
    return Tile.isVent(floorTile) && getBurnTicks(floorTile, clockTicks) >= 0;
  }
  return false;
}
