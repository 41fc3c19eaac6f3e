import { expect, it, vi } from 'vitest';
import { SpriteTweens } from '../../../../src/platform/graphics/sprite-tweens';

it('draws a tween from its initial scale until its duration has elapsed', () => {
  const config = { durationMs: 100, fromScale: 0.5, toScale: 2, riseDistance: 10 };
  const [x, y] = [30, 40];
  const layer = { setOpacity: vi.fn(), drawScaled: vi.fn() };
  const tweens = new SpriteTweens(1);
  tweens.add('replaced', config, x, y);
  tweens.add('ring', config, x, y);
  tweens.draw(layer, config.durationMs);
  tweens.draw(layer, config.durationMs);
  expect(layer.drawScaled).toHaveBeenCalledOnce();
  expect(layer.drawScaled).toHaveBeenCalledWith('ring', x, y, config.fromScale);
  expect(layer.setOpacity).toHaveBeenLastCalledWith(1);
});
