import { expect, test } from 'vitest';
import { bestLanguage } from './languages';

test.each([
  [['tr', 'en-GB'], 'tr'],
  [[undefined, 'de', 'TR-cy', 'en'], 'tr'],
  [['trv', 'de'], 'en'],
  [[{ stored: 'nonsense' }, 'tr'], 'tr'],
])('the wishes %j find %s', (wishes, language) => expect(bestLanguage(wishes)).toBe(language));
