/** Writes src/i18n/texts.ts, through which code reads the texts and the compiler checks keys and arguments. */
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Argument, Compiled } from './compile.ts';
import { type Catalogue, nested, plainText, type Tree } from './read.ts';

export const MODULE = join(import.meta.dirname, '../../src/i18n/texts.ts');

/** Sections that no script reads. */
export const OUTSIDE_SCRIPTS = /^(server|notes)\./;

/** Words that the page must recognise, whoever wrote them. */
const IN_EVERY_LANGUAGE = { sideWords: /^common\.(you|us|them)$/, readyReasons: /^sanctions\.reasons\./ };

function argumentType({ type, cases }: Argument): string {
  if (type === 'choice') return cases.includes('true') ? 'boolean' : 'string';
  return type === 'number' ? 'number' : 'string | number';
}

function messageType({ takes }: Compiled): string {
  const fields = [...takes].map(([name, argument]) => `${name}: ${argumentType(argument)}`);
  return fields.length ? `(values: { ${fields.join('; ')} }) => string` : 'string';
}

function treeType(tree: Tree<string> | string, indent = ''): string {
  if (typeof tree === 'string') return tree;
  const lines = Object.entries(tree).map(
    ([key, value]) =>
      `${indent}  readonly ${/^\d+$|^[a-z_]\w*$/i.test(key) ? key : `'${key}'`}: ${treeType(value, `${indent}  `)};\n`,
  );
  return `{\n${lines.join('')}${indent}}`;
}

function source(catalogues: Record<string, Catalogue>): string {
  const keys = [...catalogues.en.keys()].filter((key) => !OUTSIDE_SCRIPTS.test(key));
  const sections = Object.entries(nested(keys.map((key) => [key, messageType(catalogues.en.get(key)!)])));
  const inEvery = (key: string) => Object.values(catalogues).map((each) => plainText(each, key));
  return [
    '// Generated from libs/pisti_texts by `npm run texts`, and by every build and test.',
    "import { section } from './language.svelte';",
    ...sections.map(
      ([name, tree]) => `export const ${name} = /* @__PURE__ */ section<${treeType(tree)}>('${name}');`,
    ),
    ...Object.entries(IN_EVERY_LANGUAGE).map(([name, pattern]) => {
      const words = keys
        .filter((key) => pattern.test(key))
        .map((key) => [key.split('.').pop(), inEvery(key)]);
      return `export const ${name}InEveryLanguage = ${JSON.stringify(Object.fromEntries(words))};`;
    }),
  ].join('\n');
}

export function writeModule(catalogues: Record<string, Catalogue>): void {
  const fresh = source(catalogues);
  if (existsSync(MODULE) && readFileSync(MODULE, 'utf8') === fresh) return;
  // The build and the checks may run side by side.
  writeFileSync(`${MODULE}.${process.pid}`, fresh);
  renameSync(`${MODULE}.${process.pid}`, MODULE);
}
