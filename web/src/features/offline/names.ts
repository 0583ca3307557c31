/** Shared with the service worker. */
export const OFFLINE_CACHE = 'pisti-offline';
export const OFFLINE_PAGE = '/offline-page';
