/** When a request that failed is made again. */
import { isRefusal } from './api';

const [FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS] = [2, 30];

/** Those who were refused together must not all come back together. */
export const spreadMs = (seconds: number): number => seconds * (1000 + 500 * Math.random());

/** The same request may yet succeed. A cookie is void for a moment while it is replaced. */
export const mayPass = (error: unknown): boolean => isRefusal(error, 'unavailable', 'too_fast', 'no_session');

/** The seconds after which a busy site has said to come again, or else 0. */
export const comeLater = (error: unknown): number =>
  (isRefusal(error, 'unavailable', 'too_fast') && error.seconds) || 0;

/** `earlier` is how many tries had failed in a row before this one. */
export const retryMs = (error: unknown, earlier: number): number =>
  spreadMs(comeLater(error) || Math.min(FIRST_RETRY_SECONDS * 2 ** earlier, LONGEST_RETRY_SECONDS));
