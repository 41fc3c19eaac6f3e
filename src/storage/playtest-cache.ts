// Playtest reports can be recomputed, so they are in localStorage and not among the records: a failed write raises no
// storage notice, and backups omit them.
import * as v from 'valibot';
import type { Level } from '../levels/level';
import { hashLevel } from '../levels/level-hash';
import { MAX_SET_LEVELS } from '../levels/level-set';
import { playtestReportSchema, type PlaytestReport } from '../levels/playtest-report';

/** The numbers of latest reports that are stored, and that keep their heat map. Memory holds MAX_SET_LEVELS. */
export const MAX_STORED_REPORTS = 6000;
export const MAX_HEAT_MAPS = 100;

const storedCacheSchema = v.object({
  rulesVersion: v.string(),
  entries: v.array(v.tuple([v.string(), playtestReportSchema])),
});

const contentHashes = new WeakMap<Level, string>();

/** Ignores the title and the author, which do not affect play. */
function hashContent(level: Level): string {
  const hash = contentHashes.get(level) ?? hashLevel({ ...level, title: '', author: '' });
  contentHashes.set(level, hash);
  return hash;
}

/** The complete playtest reports of one level type, by level content. The oldest are evicted first. */
export class PlaytestCache {
  private readonly storageKey: string;
  /** By content hash, from the oldest to the latest. */
  private readonly reports: Map<string, PlaytestReport>;
  private isDirty = false;

  constructor(
    levelTypeId: string,
    private readonly rulesVersion: string,
  ) {
    this.storageKey = `brickyard-playtests/${levelTypeId}`;
    this.reports = new Map(this.readEntries());
  }

  findReport(level: Level): PlaytestReport | undefined {
    return this.reports.get(hashContent(level));
  }

  /** `flush` stores the change. */
  setReport(level: Level, report: PlaytestReport): void {
    const { reports } = this;
    reports.delete(hashContent(level));
    reports.set(hashContent(level), report);
    if (reports.size > MAX_SET_LEVELS) reports.delete(reports.keys().next().value as string);
    this.isDirty = true;
  }

  flush(): void {
    if (!this.isDirty) return;
    this.isDirty = false;
    const entries = [...this.reports];
    for (const [, report] of entries.slice(0, -MAX_HEAT_MAPS)) report.heatMap = undefined;
    try {
      const stored = { rulesVersion: this.rulesVersion, entries: entries.slice(-MAX_STORED_REPORTS) };
      localStorage.setItem(this.storageKey, JSON.stringify(stored));
    } catch {
      // Storage is full or blocked. The reports remain in memory.
    }
  }

  /** Returns no entries if the stored cache is absent, unreadable or of another `rulesVersion`. */
  private readEntries(): [string, PlaytestReport][] {
    try {
      const stored = v.parse(storedCacheSchema, JSON.parse(localStorage.getItem(this.storageKey) ?? ''));
      return stored.rulesVersion === this.rulesVersion ? stored.entries : [];
    } catch {
      return [];
    }
  }
}
