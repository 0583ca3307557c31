/** Builds the rules as plain HTML from the help's own texts, a page for each language, which the gateway serves at /help. */
import { readFile } from 'node:fs/promises';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { runnerImport, type Plugin, type Rolldown } from 'vite';
import type { Language } from '../src/i18n/languages.ts';
import { readCatalogues, sectionsOf } from './catalogues/read.ts';

type Renderer = typeof import('../src/features/help/plain/render');

export function plainRules(): Plugin {
  return {
    name: 'pisti:plain-rules',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const { module } = await runnerImport<Renderer>('./src/features/help/plain/render.ts', {
        plugins: [svelte()],
      });
      const source = await readFile('src/features/help/plain/plain.css');
      const style = this.getFileName(this.emitFile({ type: 'asset', name: 'plain.css', source }));
      const index = String((bundle['index.html'] as Rolldown.OutputAsset).source);
      const catalogues = readCatalogues();
      for (const language of Object.keys(catalogues) as Language[]) {
        const rules = module.rulesIn(language, sectionsOf(catalogues, language));
        const noscript = `<noscript><link rel="stylesheet" href="/${style}" />${rules}</noscript>`;
        const page = index
          .replace('<html lang="en">', `<html lang="${language}">`)
          .replace(/<noscript>.*<\/noscript>/s, () => noscript);
        this.emitFile({ type: 'asset', fileName: `help.${language}.html`, source: page });
      }
    },
  };
}
