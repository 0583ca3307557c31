/** Runs `pisti_table.offline.table`. The gateway knows this file by its name, and lets it alone compile WebAssembly. */
import type { loadPyodide } from 'pyodide';
import type { FromPython, ToPython } from './python';

const FILES: Record<string, string> = import.meta.env.PYTHON_FILES;

interface Table {
  answer: (order: string) => string;
  think: () => void;
}

const tell = (news: FromPython) => postMessage(news);

async function bytesOf(name: string): Promise<ArrayBuffer> {
  const response = await fetch(FILES[name]);
  if (!response.ok) throw new Error(`${name} answered ${response.status}`);
  return response.arrayBuffer();
}

async function start(seed?: number) {
  // NumPy is fetched now too, since an upgrade in another tab may delete this build's files.
  const archives = Promise.all(['pydantic.zip', 'pisti.zip', 'numpy.zip'].map(bytesOf));
  const runtime: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ FILES['pyodide.mjs']);
  tell({ progress: 0.1 });
  const python = await runtime.loadPyodide({
    indexURL: new URL('.', location.origin + FILES['pyodide.mjs']).href,
    stdLibURL: FILES['stdlib.zip'],
    lockFileContents: { info: import.meta.env.PYTHON_INFO, packages: {} },
  });
  tell({ progress: 0.45 });
  const [pydantic, pisti, numpy] = await archives;
  for (const archive of [pydantic, pisti]) python.unpackArchive(archive, 'zip');
  python.runPython('import pydantic.main');
  tell({ progress: 0.65 });
  python.globals.set('seed', seed);
  const table: Table = python.runPython('import start; start.new_table(seed)');
  tell({ progress: 1 });
  return { table, unpackNumpy: () => python.unpackArchive(numpy, 'zip') };
}

let started: ReturnType<typeof start>;
let hasNumpy = false;

onmessage = async ({ data }: MessageEvent<ToPython>) => {
  try {
    const { table, unpackNumpy } = await (started ??= start(data.seed));
    if (!data.order) return;
    tell({ reply: table.answer(data.order) });
    // No first order needs it, so it waits until the cards are on their way.
    if (!hasNumpy) unpackNumpy();
    hasNumpy = true;
    table.think();
  } catch (error) {
    tell({ failure: String(error) });
  }
};
