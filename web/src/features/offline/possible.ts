/** Plain HTTP has none of these. */
export const canPlayOffline = import.meta.env.PROD && 'serviceWorker' in navigator && 'caches' in window;

export const MEGABYTES: number = import.meta.env.OFFLINE_MEGABYTES;
