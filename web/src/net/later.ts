import { ApiError } from './api';

/** Those who were refused together must not all come back together. */
export const spreadMs = (seconds: number): number => seconds * (1000 + 500 * Math.random());

/** How long to wait if a busy site has said to come later, or else 0. */
export function comeLaterMs(error: unknown): number {
  const busy = error instanceof ApiError && (error.code === 'unavailable' || error.code === 'too_fast');
  return busy && error.seconds ? spreadMs(error.seconds) : 0;
}
