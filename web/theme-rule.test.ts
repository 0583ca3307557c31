import { readdirSync, readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { expect, test } from 'vitest';
import theme from './theme-rule.js';

const lint = (text: string, file: string) =>
  new Linter().verify(text, [...svelte.configs.base, ...theme], file);
const faults = (css: string) => lint(css, 'src/features/help/help.css').map(({ messageId }) => messageId);

test.each([
  ['a { color: #fff }', 'colour'],
  ['a { --edge: rgb(0 0 0 / 0.5) }', 'colour'],
  ['a { background: linear-gradient(var(--brass), tomato) }', 'colour'],
  ['a { font: 700 1.2rem / 1.2 var(--font-text) }', 'fontSize'],
  ['a { font-size: max(12px, 1em) }', 'fontSize'],
  ['a { border-top-left-radius: 3px }', 'radius'],
  ['a { z-index: 99 }', 'layer'],
  ['@media (max-width: 700px) {}', 'width'],
  ['@container stage (max-height: 40rem) {}', 'width'],
])('%s is refused', (css, fault) => expect(faults(css)).toEqual([fault]));

test("the theme's names and shares pass", () => {
  const css = `@media (--narrow) { #face { border: 1px solid var(--line); font: 0.8em / 2rem var(--font-text) } }
    @container (max-width: 18rem) { a { background: url('./a.svg#bee') center / 9rem; z-index: 1 } }`;
  expect(faults(css)).toEqual([]);
});

test("a component's style is checked, and its drawing is not", () => {
  const component = '<path fill="#fff" />\n<style>\n  path {\n    stroke: #000;\n  }\n</style>';
  expect(lint(component, 'src/ui/Cup.svelte')).toMatchObject([{ messageId: 'colour', line: 4 }]);
});

test('every variable that the page uses is defined, and every name in the theme is used', () => {
  const read = (file: string) => readFileSync(`src/${file}`, 'utf8');
  const names = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))];
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' });
  const page = files
    .filter((file) => /(?<!\.test)\.(svelte|css|ts)$/.test(file))
    .map(read)
    .join('');
  const used = names(page, /(?<=var\()--[\w-]+(?=\))/g);
  const defined = names(page, /--[\w-]+(?=[:=']|\s*\/?>)|(?<=style:)--[\w-]+/g);
  const themed = names(read('ui/theme/colours.css') + read('ui/theme/sizes.css'), /--[\w-]+(?=:)/g);
  expect(used.filter((name) => !defined.includes(name))).toEqual([]);
  expect(themed.filter((name) => !used.includes(name))).toEqual([]);
});
