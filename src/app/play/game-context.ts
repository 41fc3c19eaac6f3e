import type { GameManifest, Mode } from '../../games/types';
import type { SaveSlot } from '../../storage/saves';
import type { LevelList } from './level-window';
import type { LevelOverlay, LoadedGame, Run } from './loaded-game';
import type { SaveManager } from './saves/save-manager';

export interface MenuLink {
  label: string;
  icon: string;
  path: string;
}

/** Returns a menu link for each additional route of `manifest`. */
export function getRouteLinks({ id, routes = [] }: GameManifest): MenuLink[] {
  return routes.map(({ path, icon, getTitle }) => ({ label: getTitle(), icon, path: `/${id}/${path}` }));
}

export interface PanelActions {
  /** See `GameScreenModel.startNewGame`. */
  startNewGame(startLevel: number | string, mode?: Mode): unknown;
  continueGame(): unknown;
  saveGame(): unknown;
  loadGame(): unknown;
  finishGame(): unknown;
  closeEndPanel(): void;
}

/** What the panel over a stopped game shows and can do. */
export interface PanelContext {
  gameContext: GameContext;
  loadedGame: LoadedGame;
  saveManager: SaveManager;
  actions: PanelActions;
  isPaused: boolean;
  /** If set, the panel is this run's end panel, and otherwise the menu. */
  endedRun?: Run;
}

/** What the game screen does differently in a campaign, where a run is one level, played for stars. */
export interface CampaignHooks {
  /** Replaces the recording of scores. Called at every save of `run`, which includes the tick that decides it. */
  recordResults(run: Run): Promise<void>;
  getLevelOverlay(run: Run): LevelOverlay;
  /** Resolves to true if another level may replace `run`. Asks the player if that loses progress. */
  confirmReplace(run: Run): Promise<boolean>;
}

/** Configures the game screen for a game, a campaign or a library set. Each context has separate saves and scores. */
export interface GameContext {
  gameId: string;
  /** The storage key of its runs and scores. */
  saveNamespace: string;
  /** The route that Exit navigates to. */
  exitPath: string;
  getTitle(): string;
  renderThumbnail(saveSlot: SaveSlot): unknown;
  renderPanel(context: PanelContext): unknown;
  /** A snapshot from when the context was created, for a game whose manifest has `levels`. */
  playableLevels?: LevelList;
  /** Returns the levels for a new run. It may ask the player first, and returns undefined to cancel the run. */
  prepareLevels?(startLevel: number | string): Promise<LevelList | undefined>;
  /** Returns the links that the menu shows after Scores. */
  getMenuLinks(): MenuLink[];
  campaign?: CampaignHooks;
}
