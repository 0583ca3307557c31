import postcss from 'postcss';
import { expect, test } from 'vitest';
import { SHORT, STAGE_LOW, WIDE } from '../src/ui/theme/widths.ts';
import { widths } from './widths.ts';

const built = (css: string) => postcss(widths()).process(css).css;

test('a style gets the same widths as a script', () => {
  expect(built('@media (--short) and (not (--wide)) {}')).toBe(`@media ${SHORT} and (not ${WIDE}) {}`);
  expect(built('a { @container stage (--stage-low) {} }')).toBe(`a { @container stage ${STAGE_LOW} {} }`);
});

test('a misspelt width fails the build', () => {
  expect(() => built('@media (--narow) {}')).toThrow('no width named --narow');
});
