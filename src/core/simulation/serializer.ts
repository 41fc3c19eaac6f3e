import * as v from 'valibot';
import { fail } from '../result';
import type { Rules } from './rules';
import { migrateAndParse, type VersionedSchema } from '../schema';

const saveDataSchema = v.object({
  version: v.number(),
  state: v.unknown(),
  content: v.optional(v.unknown()),
});

/** Returns `save` and `restore` for a game whose entire state `versionedSchema` describes. */
export function createSerializer<State>(
  versionedSchema: VersionedSchema<State>,
): Pick<Rules<State, never>, 'save' | 'restore'> {
  return {
    save: (state) => ({ version: versionedSchema.version, state: structuredClone(state) }),
    restore: (saveData) =>
      v.is(saveDataSchema, saveData)
        ? migrateAndParse(versionedSchema, saveData.version, saveData.state)
        : fail('corrupt'),
  };
}
