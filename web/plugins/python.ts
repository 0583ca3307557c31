/** Puts Python, its packages and our table's domain into the page, gzipped, for playing offline. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { loadPyodide } from 'pyodide';
import type { Plugin } from 'vite';

const inWeb = (path: string) => join(import.meta.dirname, '..', path);
const RUNTIME = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm'];
const SOURCES = ['ai', 'protocol', 'rules'].map((name) => `../libs/pisti_${name}`);
/** The rest of the page, as it comes over the wire. A journey checks the sum. */
const PAGE_BYTES = 1_500_000;

const hashOf = (...parts: Buffer[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 8);

function inputs(): Buffer[] {
  const within = (folder: string, recursive = true) =>
    readdirSync(inWeb(folder), { recursive, encoding: 'utf8' }).map((name) => `${folder}/${name}`);
  const files = [...SOURCES, '../services/pisti_table'].flatMap((folder) => within(folder));
  return [...files, ...within('python', false), 'node_modules/pyodide/pyodide.mjs']
    .filter((name) => /\.(py|npy|npz|txt|mjs)$/.test(name))
    .sort()
    .map((name) => readFileSync(inWeb(name)));
}

async function pack(folder: string): Promise<void> {
  if (!existsSync(inWeb('python/packages/numpy')))
    throw new Error('Run `python3 web/python/fetch.py` first.');
  const python = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
  const mounts = { packages: 'python/packages', build: 'python', libs: '../libs', services: '../services' };
  for (const [name, path] of Object.entries(mounts)) python.mountNodeFS(`/${name}`, inWeb(path));
  python.FS.mkdir('/out');
  python.runPython('import runpy; runpy.run_path("/build/pack.py")');

  const archives: string[] = python.FS.readdir('/out').filter((name: string) => name.endsWith('.zip'));
  const files = [
    ...archives.map((name) => [name, python.FS.readFile(`/out/${name}`)] as const),
    ...RUNTIME.map((name) => [name, readFileSync(inWeb(`node_modules/pyodide/${name}`))] as const),
  ];
  await Promise.all(
    files.map(async ([name, data]) => writeFileSync(join(folder, name), await promisify(gzip)(data))),
  );
}

/** Packing takes a few seconds, so it is done again only when a source has changed. */
async function packed(): Promise<Map<string, Buffer>> {
  const cache = inWeb('node_modules/.cache/python');
  const folder = join(cache, hashOf(...inputs()));
  if (!existsSync(folder)) {
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(join(cache, 'new'), { recursive: true });
    await pack(join(cache, 'new'));
    renameSync(join(cache, 'new'), folder);
  }
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export function python(): Plugin {
  const files = new Map<string, Buffer>();
  return {
    name: 'pisti:python',
    apply: 'build',
    async config() {
      const all = await packed();
      // Pyodide looks for its files in one folder.
      const runtime = hashOf(...RUNTIME.map((name) => all.get(name)!));
      const addresses: Record<string, string> = {};
      let bytes = PAGE_BYTES;
      for (const [name, data] of all) {
        addresses[name] = `/assets/python/${RUNTIME.includes(name) ? runtime : hashOf(data)}/${name}`;
        files.set(`${addresses[name].slice(1)}.gz`, data);
        bytes += data.length;
      }
      const { info } = JSON.parse(readFileSync(inWeb('node_modules/pyodide/pyodide-lock.json'), 'utf8'));
      const define = {
        'import.meta.env.PYTHON_FILES': JSON.stringify(addresses),
        'import.meta.env.PYTHON_INFO': JSON.stringify(info),
        'import.meta.env.OFFLINE_MEGABYTES': Math.ceil(bytes / 1e6),
      };
      return { define, worker: { format: 'es', rolldownOptions: { checks: { bundlerTimings: false } } } };
    },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
