/**
 * Cuts the page into few files. Over HTTP/1.1 a browser fetches six at a time, and each six cost a round trip.
 * What screens share goes into two files, so that the table needs nothing that is only for the others.
 */
import type { Plugin, Rolldown } from 'vite';
import { textsOf } from './catalogues/index.ts';

const HEAD_START = 'head-start';
/** What the lobby fetches ahead, in turns. */
const AHEAD = [['TablePage', 'table-parts'], ['page-parts']];
/** Signing out and the ladder ask what the device keeps. */
const NEEDED_ONLINE = /\/(memory\.ts|games\.svelte\.ts|Losses\.svelte)/;

/** Whether `root` imports the module, through any others but with no `import()` on the way. */
function isPartOf(root: string, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const each of importers) {
    if (each.endsWith(root)) return true;
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  }
  return false;
}

const groups: Rolldown.CodeSplittingGroup[] = [
  {
    name: HEAD_START,
    test: /(app\/early|net\/headStart|i18n\/download|i18n\/languages|src\/storage)\.ts$|languages\.json$/,
  },
  { name: 'shell', tags: ['$initial'] },
  {
    name(id, graph) {
      // Nobody fetches these ahead, and loading the second joins playing offline to the page.
      if (id.includes('/features/offline/') && !NEEDED_ONLINE.test(id))
        return isPartOf('/OptionsPanel.svelte', id, graph) ? 'offline-switch' : 'offline-play';
      // The lobby shows these without a press, so they must bring little with them.
      if (isPartOf('/LobbyLine.svelte', id, graph)) return 'event-line';
      if (isPartOf('/LobbyGroups.svelte', id, graph) && !isPartOf('/TablePage.svelte', id, graph))
        return 'group-line';
      return isPartOf('/TablePage.svelte', id, graph) ? 'table-parts' : 'page-parts';
    },
    minShareCount: 2,
  },
];

function filesOf(name: string, bundle: Rolldown.OutputBundle): string[] {
  const chunk = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === name);
  if (!chunk) throw new Error(`The build has no chunk named ${name}.`);
  return [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])].map((file) => `/${file}`);
}

/** The document has these as scripts, and Firefox reports an error if one is preloaded too. */
const withoutScripts = (_: string, files: string[]) =>
  files.filter((file) => !file.includes(HEAD_START) && !/\/index-.*\.js$/.test(file));

export function chunks(): Plugin {
  return {
    name: 'pisti:chunks',
    apply: 'build',
    config: () => ({ build: { modulePreload: { resolveDependencies: withoutScripts } } }),
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups, includeDependenciesRecursively: false },
    }),
    transformIndexHtml(html, { bundle = {} }) {
      const [script] = filesOf(HEAD_START, bundle);
      const turns = AHEAD.map((names) => names.flatMap((name) => filesOf(name, bundle)));
      turns[0].push(textsOf('TablePage', bundle));
      const ahead = turns.map((files) => files.join(' ')).join(';');
      // The script comes before the stylesheet, which it would wait for.
      return html
        .replace('<title>', `<meta name="ahead" content="${ahead}" />\n    <title>`)
        .replace('<script', `<script type="module" async crossorigin src="${script}"></script>\n    <script`);
    },
  };
}
