import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { createArraySchema, migrateAndParse, renameKeys } from '../../../src/core/schema';

describe('migrateAndParse', () => {
  const version = 2;
  const maxLength = 2;
  const versionedSchema = {
    version,
    schema: createArraySchema(v.number(), maxLength),
    migrations: { 1: (value) => [value] },
  };

  it('migrates data of an earlier version', () => {
    expect(migrateAndParse(versionedSchema, version - 1, 5).value).toEqual([5]);
  });

  it('reports a later version as unsupported', () => {
    expect(migrateAndParse(versionedSchema, version + 1, [5]).error).toBe('unsupported-version');
  });

  it.each([
    { name: 'an oversized array', version, data: new Array(maxLength + 1).fill(1) },
    { name: 'an item of the wrong type', version, data: ['x'] },
    { name: 'a version without a migration', version: 0, data: 5 },
    { name: 'a version that is not a number', version: String(version), data: [5] },
  ])('reports $name as corrupt', ({ version, data }) => {
    expect(migrateAndParse(versionedSchema, version, data).error).toBe('corrupt');
  });
});

describe('renameKeys', () => {
  it('renames keys at any depth, and preserves values and other keys', () => {
    const data = { old: 'old', list: [{ old: { old: null } }, 1] };
    expect(renameKeys(data, { old: 'new' })).toEqual({ new: 'old', list: [{ new: { new: null } }, 1] });
  });

  it('renames each key once, so that two keys can be swapped', () => {
    expect(renameKeys({ a: 1, b: 2 }, { a: 'b', b: 'a' })).toEqual({ b: 1, a: 2 });
  });

  it('does not modify its argument', () => {
    const data = { list: [{ old: 1 }] };
    renameKeys(data, { old: 'new' });
    expect(data).toEqual({ list: [{ old: 1 }] });
  });

  it('preserves keys that Object.prototype also has', () => {
    const json = '{"constructor":1,"toString":2,"__proto__":{"a":3}}';
    expect(JSON.stringify(renameKeys(JSON.parse(json), {}))).toBe(json);
  });

  it.each([null, undefined, 7, 'old'])('returns %s unchanged', (value) => {
    expect(renameKeys(value, { old: 'new' })).toBe(value);
  });
});
