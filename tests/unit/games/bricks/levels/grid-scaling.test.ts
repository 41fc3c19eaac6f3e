import { describe, expect, it } from 'vitest';
import { BUILT_IN_LEVELS } from '../../../../../src/games/bricks/levels/content/built-in-levels';
import { scaleLevel } from '../../../../../src/games/bricks/levels/grid-scaling';
import { createLevel, flipLevel, getRows } from '../../../../support/brick-grid';

describe('scaleLevel', () => {
  it('enlarges both layers', () => {
    const scaled = scaleLevel({ ...createLevel('de', '.g'), capsules: '+..M' }, { columns: 4, rows: 4 });
    expect(getRows(scaled)).toEqual(['ddee', 'ddee', '..gg', '..gg']);
    expect(getRows(scaled, 'capsules')).toEqual(['++..', '++..', '..MM', '..MM']);
  });

  it('reduces each block to its dominant brick, and keeps a lone capsule and a thin line', () => {
    const level = { ...createLevel('edd......', 'dddfff.g.', 'ddd......'), capsules: '+'.padEnd(27, '.') };
    expect(scaleLevel(level, { columns: 3, rows: 1 })).toMatchObject({ bricks: 'df.', capsules: '+..' });
  });

  it('keeps every line and dot of a sparse level', () => {
    const rows = Array.from({ length: 40 }, (_, row) =>
      row % 10 === 4 ? 'd'.repeat(28) : row ? '.'.repeat(28) : 'e'.padEnd(28, '.'),
    );
    rows[4] = '.'.repeat(28);
    const line = 'd'.repeat(9);
    const blank = '.'.repeat(9);
    expect(getRows(scaleLevel(createLevel(...rows), { columns: 9, rows: 8 }))).toEqual([
      'e........',
      blank,
      line,
      blank,
      line,
      blank,
      line,
      blank,
    ]);
  });

  it('keeps a symmetric level symmetric', () => {
    const scaled = scaleLevel(BUILT_IN_LEVELS[0], { columns: 9, rows: 8 });
    expect(flipLevel(scaled, 'leftRight').bricks).toBe(scaled.bricks);
  });

  it('restores a level after scaling up and down again', () => {
    for (const level of BUILT_IN_LEVELS)
      expect(
        scaleLevel(scaleLevel(level, { columns: level.columns * 2, rows: level.rows * 3 }), level),
      ).toEqual(level);
  });
});
