import type { Level } from '../levels/level';
import type { NoteSequence } from '../platform/audio/note-sequence';
import type { CanvasRenderer } from '../ui/components/lazy-canvas';

export interface CampaignLevel<L extends Level = Level> {
  /** Its `title` is translated. */
  level: L;
  /** One translated line about the mechanic that the level introduces. */
  hint?: string;
  isBoss: boolean;
}

/** The look of the worlds, for the map and for the end of a world. */
export interface WorldArt {
  /** Returns the translated name of `worldId`. */
  getTitle(worldId: string): string;
  /** Draws the backdrop of a world id. */
  backdropRenderer: CanvasRenderer<string>;
}

/**
 * Worlds of levels that are played one at a time, for three stars each: cleared, flawless and under par. A run
 * is created with one level as `RunConfig.content`.
 */
export interface Campaign<State = object, L extends Level = Level> {
  /** Par in seconds, by world id and level id in the order of play. Level ids are unique across worlds. */
  pars: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The factor on par, by mode id. Default: 1. */
  parScaleByMode: Readonly<Record<string, number>>;
  /** The id of the stat that is compared with par, in ticks. In the HUD it replaces the level number. */
  clockStatId: string;
  /** Played for each star on the result card, at a rising pitch. */
  starSound: NoteSequence;
  isFlawless(state: Readonly<State>): boolean;
  /** Returns the name of the second star, such as "No ball lost". */
  getFlawlessLabel(): string;
  /** Returns a level of `pars`, with its texts in the current language. */
  loadLevel(worldId: string, levelId: string): Promise<CampaignLevel<L>>;
  loadWorldArt(): Promise<WorldArt>;
}

/** The part of a campaign that loads with the first screen. */
export interface CampaignManifest<L extends Level = Level> {
  /** Shown on home until the player has progress. */
  firstLevel: L;
  load(): Promise<Campaign<object, L>>;
}
