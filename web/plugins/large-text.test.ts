import postcss from 'postcss';
import { expect, test } from 'vitest';
import { largeText } from './large-text.ts';
import { widths } from './widths.ts';

const built = (css: string) =>
  postcss([widths(), largeText()])
    .process(css)
    .css.replace(/\s*([{},])\s*/g, '$1');

const [OFF, ON] = [':root:not([data-large-text])', '[data-large-text]'];

test('with the switch on, a width is a quarter larger', () => {
  expect(built('@media (--narrow) { a, :root b { top: 0 } }')).toBe(
    `@media (width < 40em){:where(${OFF}) a,:root:where(${OFF}) b{top: 0}}` +
      `@media (width < 50em){:where(${ON}) a,:root:where(${ON}) b{top: 0}}`,
  );
});

test('a query inside a rule follows the switch too', () => {
  const twice = (root: string, ems: number) =>
    `@media (width < ${ems}em){:where(${root}) &{top: 0}b:where(${root} *)::after{top: 1px}}`;
  expect(built('a { @media (--narrow) { top: 0; b::after { top: 1px } } }').replaceAll(';', '')).toBe(
    `a{${twice(OFF, 40)}${twice(ON, 50)}}`,
  );
});

test('a query that does not depend on the size of text is left alone', () => {
  expect(built('@media (--tall) { a { top: 0 } }')).toBe('@media (height >= 600px){a{top: 0}}');
});
