import { expect, it } from 'vitest';
import { formatIsoDate } from '../../../../src/ui/i18n/date-format';
import { formatCount } from '../../../../src/ui/i18n/format';

it.each([
  [0, '0'],
  [9999, '9999'],
  [10_000, '10 000'],
  [639_400, '639 400'],
  [1_002_003, '1 002 003'],
])('formats %i as %s, with narrow no-break spaces', (count, expected) => {
  expect(formatCount(count)).toBe(expected.replaceAll(' ', '\u202f'));
});

it('formats an epoch day as an ISO 8601 date', () => {
  expect(formatIsoDate(19_904)).toBe('2024-06-30');
});
