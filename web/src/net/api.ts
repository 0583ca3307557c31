/**
 * The site's HTTP API. A route, its parameters, its body and its answer are all typed by the gateway's OpenAPI document.
 * openapi-fetch would do the same for 2 KB more of the first load, and checks no more.
 */
import type { ErrorCode, paths } from '../protocol';
import { changeOver } from './tabs';

/** A method and a path, such as `'GET /api/deals/{deal}'`. */
export type Route = { [P in keyof paths]: `${Uppercase<keyof paths[P] & string>} ${P}` }[keyof paths];

type Operation<R> = R extends `${infer Method} ${infer Path extends keyof paths}`
  ? paths[Path][Lowercase<Method> & keyof paths[Path]]
  : never;
type Json<Part> = Part extends { content: { 'application/json': infer Body } } ? Body : never;
type InPath<O> = O extends { parameters: { path: infer Named } } ? Named : unknown;
type InQuery<O> = O extends { parameters: { query?: infer Named } } ? Named : unknown;
type InHeader<O> = O extends { parameters: { header?: infer Named } } ? Named : unknown;
type InBody<O> = O extends { requestBody: infer Part }
  ? { body: Json<Part> }
  : { body?: 'requestBody' extends keyof O ? Json<O['requestBody']> : never };

/** The parameters of a route's path, query and header by their names, and its `body`. */
export type Given<R extends Route> = InPath<Operation<R>> &
  InQuery<Operation<R>> &
  InHeader<Operation<R>> &
  InBody<Operation<R>>;
export type AnswerTo<R extends Route> =
  Operation<R> extends { responses: { 200: infer Part } } ? Json<Part> : never;

type Arguments<R extends Route> =
  Record<never, never> extends Given<R>
    ? [given?: Given<R>, seconds?: number]
    : [given: Given<R>, seconds?: number];

/** The key of a group's link. It is a header, since proxies log addresses. */
const KEY = 'Pisti-Key';

export const keyIn = (given?: { [KEY]?: string | null }) => given?.[KEY];

export class ApiError extends Error {
  /** `reason` is a moderator's, and `seconds` is how long the refusal lasts. */
  constructor(
    readonly code: ErrorCode,
    readonly reason: string | null = null,
    readonly seconds: number | null = null,
    readonly network = false,
  ) {
    super(code);
  }
}

export const isRefusal = (error: unknown, ...codes: ErrorCode[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);

/** Also for a link to a file. */
export function addressOf<R extends Route>(route: R, given?: Given<R>): string {
  let path = route.split(' ')[1];
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(given ?? {})) {
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(String(value)));
    else if (name !== 'body' && name !== KEY && value != null) query.set(name, String(value));
  }
  return `${path}?${query}`.replace(/\?$/, '');
}

/**
 * One request. Screens make it through `read`, or within an action's `run`.
 * It throws an ApiError for every failure; no answer within `seconds`, or a proxy's error page, is `unavailable`.
 */
export async function call<R extends Route>(route: R, ...rest: Arguments<R>): Promise<AnswerTo<R>>;
export async function call(route: Route, given?: Given<Route>, seconds = 30): Promise<unknown> {
  const body = given?.body;
  const key = keyIn(given as never);
  await changeOver();
  let response, answer;
  try {
    response = await fetch(location.origin + addressOf(route, given), {
      method: route.split(' ')[0],
      headers: { ...(body && { 'content-type': 'application/json' }), ...(key && { [KEY]: key }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(seconds * 1000),
    });
    answer = await response.json();
  } catch {
    throw new ApiError(response?.status === 413 ? 'malformed' : 'unavailable');
  }
  if (response.ok) return answer;
  throw new ApiError(answer?.code ?? 'unavailable', answer?.reason, answer?.seconds, answer?.network);
}
