import type { TemplateResult } from 'lit';
import type { GameEventBuffer } from '../core/simulation/events';
import type { BotFactory } from '../core/simulation/input-source';
import type { Progress } from '../core/simulation/progress';
import type { Rules } from '../core/simulation/rules';
import type { BaseLevelType, SlotLevelType } from '../levels/base-level-type';
import type { Level } from '../levels/level';
import type { NoteSequence } from '../platform/audio/note-sequence';
import type { Context2D } from '../platform/graphics/drawing';
import type { Size, RenderSurface } from '../platform/graphics/render-surface';
import type { Controls, Settings } from '../platform/input/controls';
import type { CanvasRenderer } from '../ui/components/lazy-canvas';
import type { ValueFormat } from '../ui/i18n/format';
import type { CampaignManifest } from './campaign';
import type { EditorPlugin } from './editor-plugin';
import type { LevelPlugin } from './level-plugin';
import type { HintMessageId, Messages, SharedMessageId } from './messages';

export type { Campaign, CampaignLevel, WorldArt } from './campaign';
export type {
  CellLayout,
  CheckFinding,
  EditorPanel,
  EditorPlugin,
  GridContent,
  GridGeometry,
  LayerAction,
  LayerPalette,
  LevelCheck,
  LevelEditor,
  NewLevelSheet,
  PaletteEntry,
  Stamp,
} from './editor-plugin';
export type { Playtester, Remedy } from './playtester';
export type { FileFormatMessages, LevelMessages, LevelPlugin, SetCheck } from './level-plugin';
export type { Messages, SharedMessageId };

/** An entry of `Status.stats`. Its id is also the message id of its label. */
export interface StatDescriptor<MessageId extends string = string> {
  id: MessageId;
  format?: ValueFormat;
  isHiddenAtZero?: boolean;
}

/** A game mode, with its own leaderboard. Its title is in the manifest, and its description is `<id>About`. */
export interface Mode<MessageId extends string = string, ModeId extends string = string> {
  id: ModeId;
  /** At most four. */
  hudStats: readonly StatDescriptor<MessageId>[];
  /** Shown on the end screen under `rankedStat`. */
  resultStats: readonly StatDescriptor<MessageId>[];
  /** The stat that orders the leaderboard. */
  rankedStat: StatDescriptor<MessageId>;
  /** Selected initially and played by the demo. If no mode sets it, the first mode is the default. */
  isDefault?: boolean;
  /** Shows a countdown before a new run, not only before a resumed one. */
  hasCountdown?: boolean;
  /** Orders the leaderboard ascending, and records only runs that are won. */
  lowerIsBetter?: boolean;
  /** Has no end condition: the menu offers Finish, and the score is recorded at every pause. */
  isEndless?: boolean;
  /** Has a separate leaderboard for each local date. */
  isDaily?: boolean;
}

/**
 * A preference of one game. `id` and each of `choices` are also message ids. While a setting has the
 * value `tilt`, the app requests the motion sensor and shows its calibration.
 */
export type SettingDescriptor<MessageId extends string = string> =
  | { id: MessageId; defaultValue: boolean }
  | { id: MessageId; defaultValue: MessageId; choices: readonly MessageId[] }
  | { id: MessageId; defaultValue: number; min: number; max: number; step: number };

/** The parameters of a new run. */
export interface RunConfig<Content, ModeId extends string = string> {
  mode: ModeId;
  /** The zero-based index chosen in level select. */
  levelIndex: number;
  /** The local date, as days since 1970-01-01. */
  day: number;
  settings: Settings;
  progress: Progress;
  /** The levels to play, for a game whose manifest has `levels`. */
  content: Content;
  /** The displayed number of the first level of `content`. Default: 1. */
  firstLevelNumber?: number;
}

/** Audio, haptics, translations and DOM overlays for a view. */
export interface ViewServices<MessageId extends string> {
  /** If true, the view must not flash, slide or zoom. */
  readonly reducedMotion: boolean;
  readonly settings: Settings;
  /** Repeated calls with the same `sound` in one frame play it once. */
  playSound(sound: NoteSequence, semitones?: number): void;
  /** Loops `track`, and shows its title when it starts. Does nothing if `track` is already playing. */
  playMusic(track: MusicTrack<MessageId>): void;
  vibrate(durationMs: number): void;
  /** Shakes the field by `amplitudePx` CSS pixels, unless `reducedMotion` is set. */
  shake(amplitudePx: number): void;
  /** Returns the message `id` in the current language. `value` is the argument of a function message. */
  readonly translate: (id: MessageId, value?: string | number) => string;
  /**
   * Shows a temporary banner over the field, and announces it to screen readers.
   *
   * @param topFraction The banner starts at this fraction of the surface's height. Default: a third.
   */
  showBanner(headline: string, detail?: string, topFraction?: number): void;
  /** Announces text that is otherwise only drawn on a canvas. */
  announceToScreenReader(text: string): void;
}

export interface MusicTrack<MessageId extends string> extends NoteSequence {
  /** The message id of its title. */
  id: MessageId;
}

export interface Frame {
  /** The interpolation factor between the previous tick (0) and the latest tick (1). */
  alpha: number;
  /** Wall-clock time since the previous frame, as an integer. 0 when redrawing a paused run. */
  elapsedMs: number;
  /** The latest pointer position, which may be newer than the latest tick, or `NO_POINTER`. */
  pointer: number;
}

/** Renders a state without modifying it. Recreated whenever the surface is resized, even during a run. */
export interface View<State> {
  /** Called once per frame, before `draw`. */
  handleEvents(events: GameEventBuffer, state: Readonly<State>): void;
  draw(state: Readonly<State>, frame: Readonly<Frame>): void;
}

export interface LevelResult {
  /** An index into `RunConfig.content`. It equals the length after the last level is cleared. */
  levelIndex: number;
  /** The time taken to clear the level, or 0 if it has only been reached. */
  clearTicks: number;
}

/**
 * The part of a game that loads on demand. The app builds the menu, play screen and end screen from it.
 * `MessageId` comes from the game's messages.ts, and `ModeId` must match the manifest's mode titles.
 * The defaults describe any game, for the app; `defineManifest` rejects a game that leaves its ids as `string`.
 */
export interface Game<
  State = object,
  Options = unknown,
  Content = unknown,
  MessageId extends string = string,
  ModeId extends string = string,
> {
  rules: Rules<State, Options>;
  createOptions(config: RunConfig<Content, ModeId>): Options;
  loadBot(): Promise<BotFactory<State>>;

  modes: readonly Mode<MessageId, ModeId>[];
  settings: readonly SettingDescriptor<MessageId>[];
  /** The number of levels in level select. The message `levelSelectTitle` formats a title from a level index. */
  levelCount?: 'levelSelectTitle' extends MessageId ? number : never;
  /** Draws the level at an index below `levelCount` for level select, in the aspect ratio of `THUMBNAIL_SIZE`. */
  levelThumbnailRenderer?: CanvasRenderer<number>;
  /** Returns the progress to store. Called at every save; `isFinal` is true once the run ends or is abandoned. */
  updateProgress?(state: Readonly<State>, previous: Progress, isFinal: boolean): Progress;
  /** Returns the levels of `RunConfig.content` that the run has just reached or cleared. */
  getLevelResults?(state: Readonly<State>): LevelResult[];
  /** Returns the visible area in field units, for `availableSize` in CSS pixels. The app scales and centers it. */
  getFieldSize(availableSize: Size): Size;
  /** Keeps the app's overlays off the parts of the field that the player must see. */
  overlayLayout?: {
    /** In portrait, limits the controls hint to the middle of the field's width. Default: false. */
    hasNarrowHint?: boolean;
    /** The track title's position: in the field, where 'bottom' applies in landscape, or 'outside' it. Default: 'top'. */
    trackTitleEdge?: 'top' | 'bottom' | 'outside';
  };
  controls: Controls<State, MessageId>;
  /** Synthesized before play starts. */
  sounds: Readonly<Record<string, NoteSequence>>;
  /**
   * Loads the art and audio that only some runs need. Returns undefined if the run of `state` lacks nothing.
   * The app creates the view and runs the first tick once the promise settles, even if it rejects.
   */
  loadAssets?(state: Readonly<State>): Promise<unknown> | undefined;
  /** A property, not a method, so that TypeScript checks the ids of `services` strictly. */
  createView: (surface: RenderSurface, services: ViewServices<MessageId>) => View<State>;
}

export function getDefaultSettings(game: Pick<Game, 'settings'>): Settings {
  return Object.fromEntries(game.settings.map(({ id, defaultValue }) => [id, defaultValue]));
}

/** The coordinate space of a poster. */
export const THUMBNAIL_SIZE = { width: 160, height: 110 };

/** An additional screen of one game, at `#/<game id>/<path>`. The game's menu links to it. */
export interface GameRoute {
  path: string;
  getTitle(): string;
  /** An SVG path, stroked in a 24×24 box. */
  icon: string;
  loadScreen(): Promise<TemplateResult>;
}

/** Level support. A game that has it is played on stored levels, and gets the editor, library and sharing. */
export interface GameLevels<L extends Level = Level> {
  type: BaseLevelType<L>;
  /** Returns the display title: translated for a built-in level, and otherwise as its author wrote it. */
  getTitle(level: L): string;
  /** Draws a level as the game's thumbnail on home and in the menu, in the aspect ratio of `THUMBNAIL_SIZE`. */
  thumbnailRenderer: CanvasRenderer<L>;
  loadSlotType(): Promise<SlotLevelType<L>>;
  loadPlugin(): Promise<LevelPlugin<L>>;
  loadEditorPlugin(): Promise<EditorPlugin<L>>;
}

/** The part of a game that loads with the first screen. Keep its static imports small. */
export interface GameManifest {
  /** The name of the game's directory, its route, and its key in storage. */
  id: string;
  getTitle(): string;
  getModeTitles(): Readonly<Record<string, string>>;
  /** Imports view/poster.ts, which draws within `THUMBNAIL_SIZE`. A game with `levels` shows a level instead. */
  loadPoster?(): Promise<(context: Context2D) => void>;
  loadMessages(): Promise<() => Messages<string>>;
  loadGame(): Promise<Game>;
  routes?: readonly GameRoute[];
  levels?: GameLevels;
  /** Requires `levels`. It is played at `#/<id>/campaign`, and the slots are then called Classic. */
  campaign?: CampaignManifest;
}

/**
 * Returns `manifest` with its id types erased. Fails to compile if the game uses a message or mode id that
 * is not defined, or if a default hint or the `<mode id>About` message of a mode is missing.
 */
export function defineManifest<State, Options, Content, MessageId extends string, ModeId extends string>(
  manifest: Omit<GameManifest, 'getModeTitles' | 'loadMessages' | 'loadGame'> & {
    getModeTitles(): Record<NoInfer<ModeId>, string>;
    loadMessages(): Promise<
      () => Messages<NoInfer<Exclude<MessageId, SharedMessageId> | HintMessageId | `${ModeId}About`>>
    >;
    loadGame(): Promise<Game<State, Options, Content, MessageId, ModeId>>;
  } & (string extends MessageId | ModeId
      ? { error: 'Declare MessageId and ModeId in the type of the game' }
      : unknown),
): GameManifest {
  return manifest as GameManifest;
}
