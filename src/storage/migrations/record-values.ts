// Migrations from version 1 of the records that home reads. Each accepts any value: its result is validated afterwards.
import * as v from 'valibot';
import { renameKeys } from '../../core/schema';

const scoresSchema = v.object({
  boards: v.array(v.object({ mode: v.string(), entries: v.array(v.object({ day: v.number() })) })),
  progress: v.object({ ghost: v.optional(v.unknown()) }),
});

/** Version 1 stored one daily leaderboard and one ghost, both of the latest day. */
export function migrateScores(value: unknown): unknown {
  if (!v.is(scoresSchema, value)) return undefined;
  const { boards, progress } = value;
  const leaderboards = boards.map((board) =>
    board.mode === 'daily' ? { ...board, day: board.entries[0]?.day } : board,
  );
  const ghosts = progress.ghost ? [progress.ghost] : [];
  return renameKeys(
    { leaderboards, progress: { ...progress, ghosts }, bestTicksByLevelId: {} },
    { run: 'runId', reached: 'maxLevelIndex' },
  );
}

export function migratePreferences(value: unknown): unknown {
  return renameKeys(value, {
    music: 'isMusicEnabled',
    haptics: 'isHapticsEnabled',
    calm: 'reducedMotion',
    leftHanded: 'isLeftHanded',
    tiltCentreDegrees: 'tiltCenterDegrees',
    tiltInverted: 'isTiltInverted',
    seen: 'dismissedHints',
    games: 'gameSettings',
  });
}

/** The game migrates `state` when it restores the run. */
export function migrateRun(value: unknown): unknown {
  return { ...(value as object), stats: (value as { numbers?: unknown } | null)?.numbers };
}

/** Version 1 stored all of a run's levels, without ids. */
export function migrateRunContent(levels: unknown): unknown {
  return { levels, levelIds: [], firstIndex: 0, isTruncated: false };
}
