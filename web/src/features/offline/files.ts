/**
 * The whole page and its Python, in a cache from which the service worker answers. A build's page goes in last, and
 * only then do the files of the one before go, so an upgrade that is cut short leaves a set that works.
 */
import { OFFLINE_CACHE, OFFLINE_PAGE } from './names';

const AT_ONCE = 4;

/** `/offline.json`. Each file has its size as it is kept. */
interface List {
  page: string;
  files: Record<string, number>;
}

async function fetched(address: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(address, { signal, cache: 'no-store' });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

function counted({ body, headers }: Response, count: (bytes: number) => void): Response {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const kept = ['content-type', 'content-security-policy'].map((name) => [name, headers.get(name)]);
  return new Response(body!.pipeThrough(counter), { headers: Object.fromEntries(kept) });
}

const alone = (work: () => Promise<unknown>) => navigator.locks.request(OFFLINE_CACHE, work);

/** Fetches what is missing, so it goes on where an earlier try stopped. */
export function downloadFiles(signal: AbortSignal, onprogress: (share: number) => void): Promise<unknown> {
  return alone(async () => {
    const { page, files }: List = await (await fetched('/offline.json', signal)).json();
    const cache = await caches.open(OFFLINE_CACHE);
    const here = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
    const missing = Object.keys(files).filter((address) => !here.has(address));
    const sum = (addresses: string[]) => addresses.reduce((bytes, address) => bytes + files[address], 0);
    const total = sum(Object.keys(files));
    let bytes = total - sum(missing);

    async function work(): Promise<void> {
      for (let address; (address = missing.pop());) {
        const count = (more: number) => onprogress(Math.min(1, (bytes += more) / total));
        await cache.put(address, counted(await fetched(address, signal), count));
      }
    }
    // All must have stopped before the lock goes, or one could write to a cache that is being deleted.
    for (const outcome of await Promise.allSettled(Array.from({ length: AT_ONCE }, work)))
      if (outcome.status === 'rejected') throw outcome.reason;

    await cache.put(OFFLINE_PAGE, (await cache.match(page))!);
    for (const address of here)
      if (!(address in files) && address !== OFFLINE_PAGE) await cache.delete(address);
  });
}

export const deleteFiles = (): Promise<unknown> => alone(() => caches.delete(OFFLINE_CACHE));
