// A set is an index record, which orders its level ids, and page records, which hold the levels. A level id
// is `<page id>-<offset>`, so one level is read or saved through one page, whatever the size of its set.
import * as v from 'valibot';
import { countSchema, type Schema } from '../core/schema';
import type { BaseLevelType } from '../levels/base-level-type';
import { MAX_TEXT_LENGTH, type Level } from '../levels/level';
import { MAX_DESCRIPTION_LENGTH } from '../levels/level-set';
import { defineLevelRecordType } from './level-record-type';
import { getKeyPrefix } from './key-prefix';
import { createLevelStateSchema, listStateLevels, type LevelState } from './level-state';

const PAGE_LENGTH = 32;

export const levelIdSchema = v.pipe(v.string(), v.regex(/^[\da-z]+-\d\d?$/));

const textSchema = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));

/** `hash` is the result of `hashEdition` for the content of that edition. */
const editionSchema = v.object({ originId: v.string(), edition: countSchema, hash: v.string() });

export const setIndexSchema = v.object({
  name: textSchema,
  author: v.optional(textSchema),
  description: v.optional(v.pipe(v.string(), v.maxLength(MAX_DESCRIPTION_LENGTH))),
  addedAt: countSchema,
  levelIds: v.array(levelIdSchema),
  /** Once a level has been deleted: the order as of the latest deletion, with every deleted level at its former position. */
  formerLevelIds: v.optional(v.array(levelIdSchema)),
  /** The edition that the set was imported from, or last updated to. */
  received: v.optional(editionSchema),
  /** The edition that the player last shared of their own content. */
  published: v.optional(editionSchema),
});

export type SetIndexRecord = v.InferOutput<typeof setIndexSchema>;

/** A deleted level leaves null, so that the others keep their offsets. */
export type SetPage = (LevelState | null)[];

export function createSetPageSchema(levelSchema: Schema<Level>): Schema<SetPage> {
  return v.array(v.nullable(createLevelStateSchema(levelSchema)));
}

/** A record's id is the set's id. */
export const getSetIndexRecordType = defineLevelRecordType<SetIndexRecord>(() => ({
  name: 'set-index',
  version: 1,
  schema: setIndexSchema,
  isUserContent: true,
  isBulk: true,
}));

/** A record's id is `<set id>/<page id>`. */
export const getSetPageRecordType = defineLevelRecordType<SetPage>((levelSchema) => ({
  name: 'set-page',
  version: 1,
  schema: createSetPageSchema(levelSchema),
  isUserContent: true,
  isBulk: true,
  listLevels: (page) => page.flatMap((state) => (state ? listStateLevels(state) : [])),
}));

/** Returns the save namespace of a set's runs and scores. */
export function getSetNamespace(levelType: BaseLevelType, setId: string): string {
  return `${getKeyPrefix(levelType)}set/${setId}`;
}

export function parseLevelId(levelId: string): { pageId: string; offset: number } {
  const [pageId, offset] = levelId.split('-');
  return { pageId, offset: Number(offset) };
}

/** Returns the default ids of `levelCount` levels, which fill pages whose ids start with `pagePrefix`. */
export function createLevelIds(levelCount: number, pagePrefix = ''): string[] {
  return Array.from(
    { length: levelCount },
    (_, index) => `${pagePrefix}${Math.floor(index / PAGE_LENGTH)}-${index % PAGE_LENGTH}`,
  );
}

/** Writes `state` into `page` at `offset`, fills any gap before it with null, and returns `page`. */
export function storePageEntry(page: SetPage, offset: number, state: LevelState | null): SetPage {
  while (page.length < offset) page.push(null);
  page[offset] = state;
  return page;
}

/** A set's index and pages, independent of its id. */
export interface SetContent {
  index: SetIndexRecord;
  pages: [pageId: string, page: SetPage][];
}

/** `levelIds` holds the id of each of `states`. */
export function paginateLevels(
  name: string,
  states: LevelState[],
  addedAt: number,
  levelIds = createLevelIds(states.length),
): SetContent {
  const pages = new Map<string, SetPage>();
  for (const [index, state] of states.entries()) {
    const { pageId, offset } = parseLevelId(levelIds[index]);
    pages.set(pageId, storePageEntry(pages.get(pageId) ?? [], offset, state));
  }
  return { index: { name, addedAt, levelIds }, pages: [...pages] };
}
