import type { TemplateResult } from 'lit';
import type { LevelPlugin } from '../../games/types';
import type { Level } from '../../levels/level';
import { renderLazyCanvas } from '../../ui/components/lazy-canvas';

export function renderLevelImage(plugin: LevelPlugin, level: Level): TemplateResult {
  return renderLazyCanvas(plugin.imageRenderer, level);
}
