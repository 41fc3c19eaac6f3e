import { expect, it } from 'vitest';
import { findMangledProperties } from '../../../scripts/vite/mangled-properties';

const findInSource = (source) => findMangledProperties({ 'sample.ts': source });

it.each([
  ['a class member', 'class A { speed = 1 }'],
  ['a key of a constant table', 'const BALL = { speed: 1 } as const; BALL.speed;'],
])('selects %s', (_, source) => {
  expect(findInSource(source)).toEqual(['speed']);
});

it.each([
  ['a key of a schema', 'declare function object<T>(entries: T): T; object({ speed: 1 });'],
  ['a key of a record', 'const ids: { [id: string]: number } = { speed: 1 };'],
  ['a key of an enumerated table', 'const PARS = { speed: 1 }; listKeys(PARS);'],
  ['a member of an interface', 'interface Level { speed: number }'],
  ['a member of a cast', '(data as { speed?: unknown }).speed;'],
  ['an export', 'export const speed = 1;'],
  ['a string', "translate('speed');"],
  ['a property binding', 'html`<by-ball .speed=${1}></by-ball>`;'],
  ['a decorated member', 'class B { @property() speed = 1 }'],
])('keeps a name that is also %s', (_, source) => {
  expect(findInSource(`class A { speed = 1 } ${source}`)).toEqual([]);
});

it('keeps the names in a migration', () => {
  expect(findMangledProperties({ 'a.ts': 'class A { speed = 1 }', 'migrations.ts': 'older.speed;' })).toEqual(
    [],
  );
});
