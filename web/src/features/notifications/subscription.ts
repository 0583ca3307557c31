/** This browser's subscription with its push service, and the site's copy of it. */
import { call } from '../../net/api';

/** The worker is registered a moment after the page has loaded, unless the browser refuses it. */
const WORKER_WITHIN_MS = 20_000;

/** Plain HTTP has none of these, and iOS has them only on the home screen. */
export const canPush = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** The browser has the interface and no push service behind it, as in a private window. */
export class NoPushService extends Error {}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

async function subscriptionFor(key: Uint8Array<ArrayBuffer>): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const present = await pushManager.getSubscription();
  // A site whose database was lost has a new key.
  if (present && String(new Uint8Array(present.options.applicationServerKey ?? [])) === String(key))
    return present;
  await present?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

export async function subscribe(language: string): Promise<void> {
  // eslint-disable-next-line no-restricted-syntax -- it is part of an act, and is not shown
  const { key } = await call('GET /api/push');
  const late = new Promise<never>((_, reject) => setTimeout(reject, WORKER_WITHIN_MS));
  const subscription = await Promise.race([subscriptionFor(bytesOf(key)), late]).catch(() => {
    throw new NoPushService();
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const body = { endpoint: subscription.endpoint, keys: { p256dh, auth }, language };
  await call('PUT /api/me/push', { body });
}

/** Either half is enough: the site drops an endpoint that its service no longer knows. */
export async function unsubscribe(): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration();
  for (const shown of (await worker?.getNotifications()) ?? []) shown.close();
  const present = await worker?.pushManager.getSubscription();
  if (!present) return;
  const body = { endpoint: present.endpoint };
  await Promise.allSettled([present.unsubscribe(), call('DELETE /api/me/push', { body })]);
}

/** What they say is on the screen now. */
export async function closeNoticesOf(path: string): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration();
  for (const shown of (await worker?.getNotifications({ tag: path })) ?? []) shown.close();
}
