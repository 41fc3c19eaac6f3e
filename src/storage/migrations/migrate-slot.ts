import * as v from 'valibot';

const V1_MAX_VERSION_COUNT = 10;

const versionSchema = v.object({ level: v.unknown(), replacedAt: v.number() });
const slotSchema = v.object({
  source: v.unknown(),
  versions: v.array(versionSchema),
  dropped: v.optional(versionSchema),
});

/** Version 1 stored when each version was replaced, which is when the next one was saved. */
export function migrateSlot(value: unknown): unknown {
  if (!v.is(slotSchema, value)) return undefined;
  const { source, versions, dropped } = value;
  const isTruncated = versions.length >= V1_MAX_VERSION_COUNT;
  return {
    source,
    savedAt: versions[0]?.replacedAt ?? 0,
    versions: [
      ...(dropped ? [{ level: dropped.level, savedAt: dropped.replacedAt, isDraft: true }] : []),
      ...versions.map(({ level, replacedAt }, index) => ({
        level,
        savedAt: versions[index + 1]?.replacedAt ?? (isTruncated ? replacedAt : 0),
      })),
    ],
  };
}
