import { expect, it } from 'vitest';
import { wrapText } from '../../../../../src/app/levels/sharing/wrap-text';

it.each([
  ['one two three', ['one two', 'three']],
  ['a WWWWWWWWWWWW b', ['a WWWWW', 'WWWWWWW', 'b']],
  ['窯窯窯窯窯窯窯窯', ['窯窯窯窯窯窯窯', '窯']],
  ['🇯🇵🇯🇵', ['🇯🇵', '🇯🇵']],
  [' a\n\tb ', ['a b']],
  ['', []],
])('wraps %j at 7 UTF-16 units', (text, expected) => {
  expect(wrapText(text, 7, (line) => line.length)).toEqual(expected);
});
