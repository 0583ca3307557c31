import { createSubscriber } from 'svelte/reactivity';
import { language } from '../../i18n';

const TICK_MS = 10_000;

const everyTick = createSubscriber((update) => {
  const ticker = setInterval(update, TICK_MS);
  return () => clearInterval(ticker);
});

/** In one unit, which is a larger one only where rounding to it misleads little. */
export function durationText(minutes: number): string {
  const fits = (size: number) => minutes >= 2 * size || minutes === size;
  const [unit, size] = fits(1440) ? ['day', 1440] : fits(60) ? ['hour', 60] : ['minute', 1];
  return Math.round(minutes / size).toLocaleString(language.current, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
}

/** It counts down by itself wherever it is shown. */
export function timeLeft(until: number): string {
  everyTick();
  return durationText(Math.max(1, Math.ceil((until - Date.now()) / 60_000)));
}
