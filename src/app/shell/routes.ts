import { html, type TemplateResult } from 'lit';
import { GAME_REGISTRY } from '../../games/registry';
import type { GameManifest } from '../../games/types';
import { loadAllMessages } from '../../ui/i18n/locale';
import { loadHomeData } from '../home/home-screen';
import { loadServices } from './load-services';

interface Route {
  /** A regular expression that must match the whole path. */
  pattern: string;
  /** If true, the screen uses only the `home` and `play` bundles of messages. */
  needsOnlyPlayMessages?: boolean;
  /** `subpath` is the pattern's capture group, or an empty string. */
  loadScreen(subpath: string): Promise<TemplateResult>;
}

function createPlayRoutes(manifest: GameManifest): Route[] {
  return [
    {
      pattern: `/${manifest.id}(/demo)?/?`,
      loadScreen: async (subpath) =>
        (await import('./scored-route')).renderScoredRoute(manifest, subpath === '/demo'),
    },
    ...(manifest.routes ?? []).map(({ path, loadScreen }) => ({
      pattern: `/${manifest.id}/${path}/?`,
      loadScreen,
    })),
  ];
}

function createCampaignRoutes(manifest: GameManifest): Route[] {
  if (!manifest.campaign) return [];
  return [
    {
      pattern: `/${manifest.id}/campaign/?`,
      async loadScreen() {
        await import('../campaign/map-screen');
        return html`<by-campaign-map .manifest=${manifest}></by-campaign-map>`;
      },
    },
    {
      pattern: `/${manifest.id}/campaign/play/?`,
      needsOnlyPlayMessages: true,
      loadScreen: async () => (await import('./game-route')).renderCampaignRoute(manifest),
    },
  ];
}

function createLevelRoutes(manifest: GameManifest): Route[] {
  const { levels } = manifest;
  if (!levels) return [];
  return [
    {
      pattern: `/${manifest.id}/editor(?:/(.*))?`,
      async loadScreen(subpath) {
        const [plugin] = await Promise.all([
          levels.loadEditorPlugin(),
          import('../levels/editor/editor-screen'),
        ]);
        return html`<by-editor .plugin=${plugin} .path=${subpath}></by-editor>`;
      },
    },
    {
      pattern: `/${manifest.id}/library(?:/(.*))?`,
      async loadScreen(subpath) {
        const [plugin] = await Promise.all([levels.loadPlugin(), import('../levels/library/library-screen')]);
        return html`<by-library .gameLevels=${levels} .plugin=${plugin} .path=${subpath}></by-library>`;
      },
    },
  ];
}

const ROUTES: Route[] = [
  ...GAME_REGISTRY.flatMap(createPlayRoutes),
  ...GAME_REGISTRY.flatMap(createCampaignRoutes),
  ...GAME_REGISTRY.flatMap(createLevelRoutes),
  {
    pattern: '/level/(.*)',
    async loadScreen(code) {
      await import('../levels/shared-level-screen');
      return html`<by-shared-level .code=${code}></by-shared-level>`;
    },
  },
  {
    pattern: '/set/(.*)',
    async loadScreen(code) {
      await import('../levels/shared-set-screen');
      return html`<by-shared-set .code=${code}></by-shared-set>`;
    },
  },
  {
    pattern: '/import',
    async loadScreen() {
      await import('../levels/receive-screen');
      return html`<by-receive></by-receive>`;
    },
  },
  {
    pattern: '/settings/?',
    async loadScreen() {
      await import('../settings/settings-screen');
      return html`<by-settings></by-settings>`;
    },
  },
];

/** Loads the screen for `path`, or the home screen if no route matches. */
export async function loadScreen(path: string): Promise<TemplateResult> {
  for (const route of ROUTES) {
    const match = new RegExp(`^${route.pattern}$`).exec(path);
    if (!match) continue;
    const [screen] = await Promise.all([
      route.loadScreen(match[1] ?? ''),
      loadServices(),
      route.needsOnlyPlayMessages || loadAllMessages(),
    ]);
    return screen;
  }
  return html`<by-home .homeData=${await loadHomeData()}></by-home>`;
}
