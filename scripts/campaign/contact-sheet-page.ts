// The part of contact-sheet.ts that runs in the browser.
import { createBot } from '../../src/games/bricks/rules/bot/bot';
import { NO_POINTER } from '../../src/core/simulation/input';
import { TICKS_PER_SECOND } from '../../src/core/simulation/rules';
import { Session } from '../../src/core/simulation/session';
import { game } from '../../src/games/bricks/game';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../src/games/bricks/levels/level';
import { getMessages } from '../../src/games/bricks/messages';
import { HUMAN_SKILL, playFairRun } from '../../src/games/bricks/rules/playtest';
import { createRenderSurface } from '../../src/platform/graphics/render-surface';

const SEED = 1;
const MAX_COLUMN_COUNT = 6;
const TILE_SCALE = 0.55;
const [TILE_WIDTH_PX, TILE_HEIGHT_PX] = [FIELD_WIDTH, FIELD_HEIGHT].map((length) => length * TILE_SCALE);
/** Only the last ticks are drawn, which is enough for trails and particles. */
const MAX_DRAWN_TICK_COUNT = TICKS_PER_SECOND / 2;
const FRAME = { alpha: 1, elapsedMs: Math.round(1000 / TICKS_PER_SECOND), pointer: NO_POINTER };

/** Returns view services that translate, and ignore every other call. */
function createViewServices(reducedMotion) {
  const messages = getMessages();
  const translate = (id, value) => (typeof messages[id] === 'function' ? messages[id](value) : messages[id]);
  const services = { reducedMotion, settings: {}, translate };
  return new Proxy(services, { get: (_, name) => services[name] ?? (() => undefined) });
}

/** Returns a canvas with `level` after the fraction `progress` of the fair bot's run. */
async function drawLevel({ level, number }, progress) {
  const tickCount = progress && Math.floor(playFairRun(level, SEED).ticks * progress);
  const drawnTickCount = Math.min(tickCount, MAX_DRAWN_TICK_COUNT);
  const state = game.rules.create(SEED, { levels: [level], difficulty: 'normal', firstLevelNumber: number });
  await game.loadAssets(state);
  const session = new Session(game.rules, state, createBot(SEED, HUMAN_SKILL));
  session.run(tickCount - drawnTickCount);

  const [staticCanvas, dynamicCanvas] = [0, 1].map(() => document.createElement('canvas'));
  const fieldSize = { width: FIELD_WIDTH, height: FIELD_HEIGHT };
  const surface = createRenderSurface(staticCanvas, dynamicCanvas, fieldSize, TILE_SCALE);
  // Reduced motion skips the drop animation, which hides the bricks at tick 0.
  const view = game.createView(surface, createViewServices(tickCount === 0));
  view.draw(state, FRAME);
  for (let tick = 0; tick < drawnTickCount; tick++) {
    session.run(1);
    view.handleEvents(session.events, state);
    view.draw(state, FRAME);
  }
  staticCanvas.getContext('2d').resetTransform();
  staticCanvas.getContext('2d').drawImage(dynamicCanvas, 0, 0);
  staticCanvas.style.cssText = `display: block; width: ${TILE_WIDTH_PX}px; height: ${TILE_HEIGHT_PX}px`;
  return staticCanvas;
}

export async function drawContactSheet(entries, progress) {
  const sheet = document.body.appendChild(document.createElement('main'));
  sheet.style.cssText = `display: inline-grid; gap: 6px; padding: 6px; background: #000; color: #fff;
    font: 16px sans-serif; grid-template-columns: repeat(${Math.min(entries.length, MAX_COLUMN_COUNT)}, auto)`;
  for (const entry of entries) {
    const tile = sheet.appendChild(document.createElement('div'));
    tile.append(`${entry.number}. ${entry.level.title}`, await drawLevel(entry, progress));
  }
}
