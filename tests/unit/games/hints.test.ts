import { expect, it } from 'vitest';
import { GAME_REGISTRY } from '../../../src/games/registry';
import { LoadedGame } from '../../../src/app/play/loaded-game';
import { getControlsHint } from '../../../src/app/play/controls-hint';

it.each(GAME_REGISTRY)('$id has a distinct hint for each device and control scheme', async ({ id }) => {
  const { game, translate } = await LoadedGame.load(id);
  const getText = (settings, device, hasTilt = true) =>
    translate(getControlsHint({ id, game, settings }, device, hasTilt).messageId);
  const scheme = game.settings.find((setting) => setting.choices);
  const schemes = scheme?.choices.map((choice) => ({ [scheme.id]: choice })) ?? [{}];
  for (const autoFire of [false, true]) {
    const texts = [
      getText({}, 'keyboard'),
      getText({}, 'gamepad'),
      ...schemes.map((settings) => getText({ ...settings, autoFire }, 'touch')),
    ];
    expect(texts).not.toContain(undefined);
    expect(new Set(texts).size).toBe(texts.length);
  }
  expect(getText({ steering: 'tilt' }, 'touch', false)).not.toMatch(/tilt/i);
});
