import { msg } from '@lit/localize';
import { EMPTY_PROGRESS } from '../../core/simulation/progress';
import { getManifest } from '../../games/registry';
import type {
  Game,
  GameManifest,
  Messages,
  RunConfig,
  Mode,
  SharedMessageId,
  SettingDescriptor,
  StatDescriptor,
} from '../../games/types';
import type { Settings, SettingValue } from '../../platform/input/controls';
import { getGameSetting } from '../../storage/preferences';
import { getLocalEpochDay } from '../../ui/i18n/format';
import type { LevelList } from './level-window';
import { getLocale } from '../../ui/i18n/locale';
import { wrapImportError } from '../module-load-error';

function getSharedMessages(): Messages<SharedMessageId> {
  return {
    score: msg('Score'),
    lives: msg('Lives'),
    level: msg('Level'),
    time: msg('Time'),
    won: msg('You won!'),
    lost: msg('Game over'),
  };
}

function isValidSettingValue(
  setting: SettingDescriptor,
  value: SettingValue | undefined,
): value is SettingValue {
  if ('choices' in setting) return setting.choices.includes(value as string);
  if ('min' in setting) return typeof value === 'number' && value >= setting.min && value <= setting.max;
  return typeof value === 'boolean';
}

export function createSeed(): number {
  return Math.floor(Math.random() * 0x7fffffff);
}

/** A game with its messages and the player's stored settings for it. */
export class LoadedGame {
  readonly id: string;
  private messageCache?: { locale: string; messages: Messages<string> };

  private constructor(
    readonly manifest: GameManifest,
    readonly game: Game,
    private readonly getGameMessages: () => Messages<string>,
  ) {
    this.id = manifest.id;
  }

  static async load(id: string): Promise<LoadedGame> {
    const manifest = getManifest(id);
    const [game, getMessages] = await wrapImportError(
      id,
      Promise.all([manifest.loadGame(), manifest.loadMessages()]),
    );
    return new LoadedGame(manifest, game, getMessages);
  }

  readonly translate = (id: string, value?: string | number): string => {
    const locale = getLocale();
    if (this.messageCache?.locale !== locale)
      this.messageCache = {
        locale,
        messages: { ...getSharedMessages(), ...this.manifest.getModeTitles(), ...this.getGameMessages() },
      };
    const message = this.messageCache.messages[id];
    return typeof message === 'function' ? message(value as never) : message;
  };

  /** The mode that is selected in the menu. */
  get mode(): Mode {
    return this.getMode(getGameSetting(this.id, 'mode'));
  }

  get settings(): Settings {
    return Object.fromEntries(
      this.game.settings.map((setting) => {
        const storedValue = getGameSetting(this.id, setting.id);
        return [setting.id, isValidSettingValue(setting, storedValue) ? storedValue : setting.defaultValue];
      }),
    );
  }

  /** Returns the mode `id`, or the default mode if the game has no such mode. */
  getMode(id?: unknown): Mode {
    const { modes } = this.game;
    return modes.find((mode) => mode.id === id) ?? modes.find((mode) => mode.isDefault) ?? modes[0];
  }

  /** Returns a new run, whose random seed is also its id. */
  createRun(config: Partial<RunConfig<unknown>>): Run {
    const id = createSeed();
    const { game, settings } = this;
    const fullConfig = {
      mode: this.mode.id,
      levelIndex: 0,
      day: getLocalEpochDay(),
      settings,
      progress: EMPTY_PROGRESS,
      content: undefined,
      ...config,
    };
    return {
      id,
      mode: this.getMode(fullConfig.mode),
      day: fullConfig.day,
      state: game.rules.create(id, game.createOptions(fullConfig)),
    };
  }
}

/** What the viewport shows for one level in place of its mode's defaults. */
export interface LevelOverlay {
  hudStats: readonly StatDescriptor[];
  getLabel(statId: string): string;
  /** Shown once, after the controls hint. */
  hint?: string;
}

export interface Run {
  id: number;
  mode: Mode;
  day: number;
  state: object;
  /** The levels of the run, for a game whose manifest has `levels`. */
  levelList?: LevelList;
  /** The first level: a level id if the run has a `levelList`, and otherwise an index. */
  startLevel?: number | string;
}
