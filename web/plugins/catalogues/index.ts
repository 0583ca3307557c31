/**
 * Cuts each catalogue into files: one with what the shell reads, and one for each `import()` that reads more.
 * Every such import then waits for its file too, so no screen has to name its texts.
 */
import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { MODULE, OUTSIDE_SCRIPTS, writeModule } from './module.ts';
import { withNotes } from './notes.ts';
import { type Catalogue, FOLDER, readCatalogues, sectionsOf } from './read.ts';
import { keysRead, mismatches } from './uses.ts';

const SOURCES = dirname(dirname(MODULE));
const LOADING = join(dirname(MODULE), 'loading.ts');
const LAZY_IMPORT = /\bimport\((['"])(\.[^'"?]+)\1\)/g;
/** Stands for a file's address until the files are cut. src/i18n/download.ts has the shell's. */
const PLACEHOLDER = /__TEXTS_(\w+)__/g;

/** The address of the texts that go with a module, such as `TablePage` or `shell`, with `*` for the language. */
export function textsOf(name: string, bundle: Rolldown.OutputBundle): string {
  const file = Object.keys(bundle).find(
    (each) => each.startsWith(`assets/${name}-`) && each.endsWith('.en.json'),
  );
  if (!file) throw new Error(`The build has no texts for ${name}.`);
  return `/${file.replace('.en.json', '.*.json')}`;
}

/** What each module reads. Throws if a key does not exist, or if none reads it. */
function pathsByModule(build: Rolldown.PluginContext, keys: string[]): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  for (const id of build.getModuleInfo(MODULE)?.importers ?? []) {
    const isTexts = (specifier: string) =>
      MODULE === `${join(dirname(id), specifier.replace(/\.ts$/, ''))}.ts`;
    try {
      paths.set(id, keysRead(build.getModuleInfo(id)?.code ?? '', isTexts));
    } catch (cause) {
      throw new Error(`${id} ${(cause as Error).message}`, { cause });
    }
  }
  const faults = mismatches(paths, keys);
  if (faults.length) throw new Error(`The code and the catalogues differ:\n${faults.join('\n')}`);
  return paths;
}

/** The page adds a file's texts to a section one key at a time, so a group of texts is never split. */
const groupOf = (key: string): string => key.split('.', 2).join('.');

export function catalogues(): Plugin[] {
  let all: Record<string, Catalogue>;
  /** The modules that are imported lazily, by their placeholders' names. */
  const lazy = new Map<string, string>();
  const addresses = new Map<string, string>();

  function emit(build: Rolldown.PluginContext, name: string, groups: Set<string>): string {
    if (!groups.size) return '';
    const languages = Object.keys(all);
    const files = languages.map((each) =>
      JSON.stringify(sectionsOf(all, each, (key) => groups.has(groupOf(key)))),
    );
    const stem = `assets/${name}-${createHash('sha256').update(files.join()).digest('hex').slice(0, 8)}`;
    for (const [index, source] of files.entries())
      build.emitFile({ type: 'asset', fileName: `${stem}.${languages[index]}.json`, source });
    return `/${stem}.*.json`;
  }

  const reading: Plugin = {
    name: 'pisti:catalogues',
    configResolved: () => writeModule((all = readCatalogues())),
    transformIndexHtml: { order: 'pre', handler: (html) => withNotes(html, all) },
    configureServer(server) {
      // While developing, the shell's file has every text.
      server.middlewares.use('/texts', ({ url = '' }, response) =>
        response.end(JSON.stringify(sectionsOf(all, basename(url)))),
      );
      server.watcher.add(FOLDER);
    },
    hotUpdate({ file, server }) {
      if (!file.startsWith(FOLDER)) return;
      writeModule((all = readCatalogues()));
      server.ws.send({ type: 'full-reload' });
    },
  };

  const cutting: Plugin = {
    name: 'pisti:text-files',
    apply: 'build',
    transform: {
      filter: { id: /\.(ts|svelte)$/, code: 'import(' },
      async handler(code, id) {
        if (!id.startsWith(SOURCES)) return;
        const names = new Map<string, string>();
        for (const [, , specifier] of code.matchAll(LAZY_IMPORT)) {
          const target = (await this.resolve(specifier, id))?.id;
          if (!target) continue;
          names.set(specifier, createHash('sha256').update(target.slice(SOURCES.length)).digest('hex'));
          lazy.set(names.get(specifier)!, target);
        }
        if (!names.size) return;
        const wrapped = code.replace(LAZY_IMPORT, (call, _, specifier) =>
          names.has(specifier) ? `__withTexts(${call}, '__TEXTS_${names.get(specifier)}__')` : call,
        );
        return `import { withTexts as __withTexts } from ${JSON.stringify(LOADING)};\n${wrapped}`;
      },
    },
    buildEnd(error) {
      if (error) return;
      const read = pathsByModule(
        this,
        [...all.en.keys()].filter((key) => !OUTSIDE_SCRIPTS.test(key)),
      );
      const groupsFrom = (roots: string[]) => {
        const modules = new Set(roots);
        for (const id of modules) this.getModuleInfo(id)?.importedIds.forEach((each) => modules.add(each));
        return [...modules].flatMap((id) => read.get(id) ?? []).map(groupOf);
      };
      const shell = new Set(
        groupsFrom([...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry)),
      );
      addresses.set('shell', emit(this, 'shell', shell));
      for (const [name, id] of lazy) {
        const more = new Set(groupsFrom([id]).filter((group) => !shell.has(group)));
        addresses.set(name, emit(this, basename(id).split('.')[0], more));
      }
    },
    renderChunk: (code) => code.replace(PLACEHOLDER, (_, name) => addresses.get(name)!),
  };

  return [reading, cutting];
}
