// In the `play-extras` chunk: what a game's menu and demo need, and a campaign does not.
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { GameManifest } from '../../games/types';
import { wrapImportError } from '../module-load-error';
import { LoadedGame } from '../play/loaded-game';
import '../play/demo-screen';
import { renderScoredPanel } from '../play/panels/scored-panels';
import { renderGameThumbnail } from '../play/thumbnails';
import { loadSlotsContext } from '../levels/slots-context';
import { getRouteLinks, type GameContext } from '../play/game-context';
import { renderGameRoute, renderGameScreen } from './game-route';

const EYE_ICON = 'M2 12q10-14 20 0-10 14-20 0m7 0a3 3 0 106 0 3 3 0 10-6 0';

async function loadGameContext(manifest: GameManifest): Promise<GameContext> {
  if (manifest.levels) return loadSlotsContext(manifest, manifest.levels);
  return {
    gameId: manifest.id,
    saveNamespace: manifest.id,
    exitPath: '/',
    getTitle: manifest.getTitle,
    renderThumbnail: () => renderGameThumbnail(manifest),
    renderPanel: renderScoredPanel,
    getMenuLinks: () => [
      { label: msg('Demo'), icon: EYE_ICON, path: `/${manifest.id}/demo` },
      ...getRouteLinks(manifest),
    ],
  };
}

async function loadDemoScreen({ id, levels }: GameManifest): Promise<TemplateResult> {
  const loadedGame = await LoadedGame.load(id);
  const [createBot, slotType] = await wrapImportError(
    id,
    Promise.all([loadedGame.game.loadBot(), levels?.loadSlotType()]),
  );
  return html`<by-demo
    .loadedGame=${loadedGame}
    .createBot=${createBot}
    .levels=${slotType?.builtInLevels}
  ></by-demo>`;
}

/** Shows a game's menu, or with `isDemo` its bot playing in a loop. */
export function renderScoredRoute(manifest: GameManifest, isDemo: boolean): TemplateResult {
  return renderGameRoute(async () =>
    isDemo ? loadDemoScreen(manifest) : renderGameScreen(await loadGameContext(manifest)),
  );
}
