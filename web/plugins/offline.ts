/**
 * Builds the service worker, with the list of what it keeps: the shell and the help, with their texts in one language.
 * `offline.json` lists every file, for those who play offline.
 */
import { createHash } from 'node:crypto';
import { build, type Plugin, type Rolldown } from 'vite';
import { textsOf } from './catalogues/index.ts';

const SCREENS = ['Offline', 'Help'];

function filesOf(chunk: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle, found: Set<string>): void {
  if (found.has(chunk.fileName)) return;
  found.add(chunk.fileName);
  const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
  for (const name of [...importedCss, ...importedAssets]) if (!name.endsWith('.mid')) found.add(name);
  for (const name of chunk.imports) filesOf(bundle[name] as Rolldown.OutputChunk, bundle, found);
}

/** Python's files are gzipped already. Such a file ends with the length of what it holds. */
function entryOf(file: Rolldown.OutputChunk | Rolldown.OutputAsset): [string, number] {
  const data = Buffer.from(file.type === 'chunk' ? file.code : file.source);
  const name = file.fileName.replace(/\.gz$/, '');
  return [`/${name}`, name === file.fileName ? data.length : data.readUint32LE(data.length - 4)];
}

export function offline(): Plugin {
  return {
    name: 'pisti:offline',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const kept = new Set(['shell', ...SCREENS].map((name) => textsOf(name, bundle).slice(1)));
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && (file.isEntry || SCREENS.includes(file.name)))
          filesOf(file, bundle, kept);

      const index = String((bundle['index.html'] as Rolldown.OutputAsset).source);
      // As the gateway makes `site.build`.
      const id = createHash('sha256').update(index).digest('hex').slice(0, 16);
      const source = index.replace('</head>', `<meta name="kept-build" content="${id}" /></head>`);
      // Under a hashed name, so that a gateway of another build cannot answer with its own.
      const page = this.getFileName(this.emitFile({ type: 'asset', name: 'kept.html', source }));

      const assets = Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'));
      const files = { ...Object.fromEntries(assets.map(entryOf)), [`/${page}`]: source.length };
      const list = JSON.stringify({ page: `/${page}`, files });
      this.emitFile({ type: 'asset', fileName: 'offline.json', source: list });

      const { output } = (await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: {
          KEPT_PAGE: JSON.stringify(`/${page}`),
          KEPT_FILES: JSON.stringify([page, ...kept].map((name) => `/${name}`)),
        },
        build: {
          write: false,
          target: this.environment.config.build.target,
          rolldownOptions: {
            checks: { bundlerTimings: false },
            input: 'src/app/offline/worker.js',
            output: { format: 'iife' },
          },
        },
      })) as Rolldown.RolldownOutput;
      this.emitFile({ type: 'asset', fileName: 'worker.js', source: output[0].code });
    },
  };
}
