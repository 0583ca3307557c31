import { expect, test } from 'vitest';
import { shortened } from './pen';

const within = (most: number) => (text: string) => [...text].length <= most;

test('a name is cut short only if it must be, and between whole letters', () => {
  expect(shortened('Gülşah', within(6))).toBe('Gülşah');
  expect(shortened('Ali Rıza', within(5))).toBe('Ali…');
  expect(shortened('Gu\u0308lşah', within(3))).toBe('G…');
  expect(shortened('𝒜𝒜𝒜𝒜', within(3))).toBe('𝒜𝒜…');
  expect(shortened('Ayla', () => false)).toBe('…');
});
