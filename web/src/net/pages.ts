import { addressOf, type AnswerTo, call, type Given } from './api';
import { type Named, type Read, type Readable, readFrom } from './read.svelte';

type Page = { next: string | null };
/** Each answer's `next` is the `before` of the following page. */
export type Paged = { [R in Readable]: 'before' extends keyof Given<R> ? R : never }[Readable];

export interface Pages<T> extends Read<T[]> {
  /** Fetches those that are wanted and not yet held. */
  more: () => Promise<void>;
}

/** As `read`, for the first `wanted` pages of a list. They are read again together, since each starts where the last ends. */
export function readPages<R extends Paged>(
  route: R,
  options: { wanted: () => number } & Named<R>,
): Pages<AnswerTo<R>>;
export function readPages(
  route: Paged,
  options: { wanted: () => number; given?: () => object },
): Pages<Page> {
  async function extend(given: object | undefined, held: Page[] = []): Promise<Page[]> {
    const pages = [...held];
    while (pages.length < options.wanted() && pages.at(-1)?.next !== null)
      pages.push(await call(route, { ...given, before: pages.at(-1)?.next } as never));
    return pages;
  }

  const pages = readFrom<Page[]>(() => {
    const given = options.given?.();
    return [`${addressOf(route, given as never)}#pages`, () => extend(given)];
  }, {});
  return Object.assign(pages, {
    more: () => pages.retry(() => extend(options.given?.(), pages.value)),
  });
}
