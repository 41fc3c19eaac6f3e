import { expect, it } from 'vitest';
import { formatValue } from '../../../../src/ui/i18n/format';
import { matchLanguage } from '../../../../src/ui/i18n/locale';

it('formats counts, clocks and rates', () => {
  expect([9999, 1234567].map((count) => formatValue(count))).toEqual(['9999', '1\u202f234\u202f567']);
  expect(formatValue(65 * 60 + 59, 'clock')).toBe('1:05');
  expect(formatValue(65 * 60 + 3, 'stopwatch')).toBe('1:05.05');
  expect(formatValue(152, 'hundredths')).toBe('1.52');
});

it('returns the first supported locale among the requested tags', () => {
  expect(matchLanguage(['auto', 'fr-FR', 'ja-JP', 'en'])).toBe('ja');
  expect(matchLanguage(['zh-CN'])).toBe('zh-Hans');
  expect(matchLanguage(['de'])).toBe('en');
});
