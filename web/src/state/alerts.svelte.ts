/** Ways to reach a player who is not looking: a vibration, and a notification. */
import { preferences } from './preferences.svelte';

const BUZZ_MS = 80;
const TAG = 'table';

export const canVibrate = 'vibrate' in navigator;
/** Both are missing outside a secure context. */
export const canNotify = 'Notification' in window && 'serviceWorker' in navigator;

export function vibrate(): void {
  // Before the first press a browser refuses, and logs that as an error.
  if (canVibrate && preferences.vibrate && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate(BUZZ_MS);
}

class Notifications {
  permission = $state(canNotify ? Notification.permission : 'denied');
  readonly on = $derived(preferences.notify && this.permission === 'granted');

  /** Only while the page handles a press. False if the browser refuses. */
  async allow(): Promise<boolean> {
    this.permission = await Notification.requestPermission();
    preferences.notify = true;
    return this.on;
  }

  /** Through the service worker, since Android has no other way. One tag keeps several tabs to one notification. */
  async show(body: string, url: string): Promise<void> {
    if (!canNotify || !preferences.notify || Notification.permission !== 'granted') return;
    const worker = await navigator.serviceWorker.ready;
    const options = { body, tag: TAG, renotify: true, data: { url } };
    await worker.showNotification('Pişti', options);
  }

  async clear(): Promise<void> {
    this.permission = Notification.permission;
    const worker = await navigator.serviceWorker.ready;
    for (const shown of await worker.getNotifications({ tag: TAG })) shown.close();
  }
}

export const notifications = new Notifications();

if (canNotify) document.addEventListener('visibilitychange', () => document.hidden || notifications.clear());
