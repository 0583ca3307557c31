/** Reads the catalogues, and refuses any that does not match the English one. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sections, Texts } from '../../src/i18n/format.ts';
import { checkArguments, compile, type Compiled } from './compile.ts';

export const FOLDER = join(import.meta.dirname, '../../../libs/pisti_texts');

export interface Source {
  [key: string]: Source | string;
}

/** By whole keys, such as `lobby.playNow`, in the English catalogue's order. */
export type Catalogue = Map<string, Compiled>;

function flattened(source: unknown, path: string[] = []): [string, unknown][] {
  if (!source || typeof source !== 'object' || Array.isArray(source)) return [[path.join('.'), source]];
  return Object.entries(source).flatMap(([key, value]) => flattened(value, [...path, key]));
}

/** Throws one error that lists every fault. */
export function compileAll(sources: Record<string, Source>): Record<string, Catalogue> {
  const keys = new Set(flattened(sources.en).map(([key]) => key));
  const catalogues: Record<string, Catalogue> = {};
  const faults: string[] = [];
  for (const language of new Set(['en', ...Object.keys(sources)])) {
    const messages = new Map(flattened(sources[language]));
    catalogues[language] = new Map();
    for (const key of new Set([...keys, ...messages.keys()])) {
      try {
        const source = messages.get(key);
        if (!keys.has(key)) throw new Error('is not in the English catalogue');
        if (typeof source !== 'string') throw new Error(messages.has(key) ? 'is not a text' : 'is missing');
        const compiled = compile(source, language);
        const english = catalogues.en.get(key);
        if (english) checkArguments(compiled, english);
        catalogues[language].set(key, compiled);
      } catch (error) {
        faults.push(`${language}.json: ${key} ${(error as Error).message}`);
      }
    }
  }
  if (faults.length) throw new Error(`The catalogues have faults:\n${faults.join('\n')}`);
  return catalogues;
}

function readJson(name: string): Source {
  try {
    return JSON.parse(readFileSync(join(FOLDER, name), 'utf8'));
  } catch (cause) {
    throw new Error(`${name} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

export function readCatalogues(): Record<string, Catalogue> {
  const languages = Object.keys(readJson('languages.json'));
  return compileAll(Object.fromEntries(languages.map((each) => [each, readJson(`catalogues/${each}.json`)])));
}

export interface Tree<Leaf> {
  [key: string]: Tree<Leaf> | Leaf;
}

export function nested<Leaf>(leaves: [string, Leaf][]): Tree<Leaf> {
  const root: Tree<Leaf> = {};
  for (const [key, leaf] of leaves) {
    const path = key.split('.');
    const group = path.slice(0, -1).reduce((tree, name) => (tree[name] ??= {}) as Tree<Leaf>, root);
    group[path[path.length - 1]] = leaf;
  }
  return root;
}

/** As the page downloads them. What English calls with arguments stays a message in every language. */
export function sectionsOf(
  catalogues: Record<string, Catalogue>,
  language: string,
  wanted: (key: string) => boolean = () => true,
): Sections {
  const leaves = [...catalogues[language]]
    .filter(([key]) => wanted(key))
    .map(([key, { message }]): [string, Texts[string]] => [
      key,
      catalogues.en.get(key)?.takes.size ? message : message.join(''),
    ]);
  return nested(leaves) as Sections;
}

/** A text that takes no arguments. */
export const plainText = (catalogue: Catalogue, key: string): string => catalogue.get(key)!.message.join('');
