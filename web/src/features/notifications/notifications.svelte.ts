/** Whether this browser is notified. That is one player's wish, and does not pass to the next who uses it. */
import { language } from '../../i18n';
import { notifications as t } from '../../i18n/texts';
import { isRefusal } from '../../net/api';
import { errorText } from '../../net/errors';
import { session } from '../../net/session.svelte';
import { recall, remember } from '../../storage';
import { route } from '../../ui/navigation/router.svelte';
import { toast } from '../../ui/toasts.svelte';
import { canPush, closeNoticesOf, NoPushService, subscribe, unsubscribe } from './subscription';

const KEY = 'notified';

/** All tabs share one subscription, so one must not end it while another renews it. */
const inTurn = async (work: () => Promise<void>): Promise<void> => navigator.locks.request(KEY, work);

class Notifications {
  busy = $state(false);
  private permission = $state(canPush ? Notification.permission : 'denied');
  private unusable = $state(false);
  /** The player who asked for them here. */
  private asker = $state(recall<string>(KEY));

  readonly possible = $derived(this.permission !== 'denied' && !this.unusable && !!session.player);
  readonly on = $derived(this.possible && this.permission === 'granted' && this.asker === session.player?.id);
  readonly offered = $derived(this.possible && !this.on);

  /** Only while the page handles a press. */
  async turnOn(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      this.permission = await Notification.requestPermission();
      if (this.permission === 'denied') toast(t.blocked);
      if (this.permission !== 'granted') return;
      await inTurn(async () => {
        const player = session.player?.id;
        await subscribe(language.current);
        this.setAsker(player);
      });
      toast(t.nowOn);
    } catch (error) {
      this.unusable = error instanceof NoPushService || isRefusal(error, 'malformed');
      toast(this.unusable ? t.unusable : errorText(error));
    } finally {
      this.busy = false;
    }
  }

  turnOff(): void {
    this.setAsker(undefined);
    inTurn(unsubscribe).catch(() => {});
  }

  /** The present player has brought this guest along. */
  inherit(guest: string): void {
    if (this.asker === guest) this.setAsker(session.player?.id);
  }

  /** Another tab, or the browser's settings, may have changed them. */
  lookAgain(): void {
    this.permission = Notification.permission;
    this.asker = recall<string>(KEY);
  }

  /** Renews the asker's subscription, or ends it if the browser is someone else's now. A failure waits for the next time. */
  reconcile(): void {
    if (!this.asker || !session.player) return;
    const spoken = language.current;
    inTurn(() => {
      this.lookAgain();
      return this.on ? subscribe(spoken) : unsubscribe();
    }).catch(() => {});
  }

  private setAsker(player: string | undefined): void {
    remember(KEY, (this.asker = player) ?? null);
  }
}

export const notifications = new Notifications();

function closeSeen(): void {
  if (notifications.on && !document.hidden) closeNoticesOf(route.path).catch(() => {});
}

if (canPush) {
  $effect.root(() => {
    // At each welcome, since one follows every change of the player or of their device's id.
    $effect(() => {
      if (session.link === 'open' && !session.down.includes('club')) notifications.reconcile();
    });
    $effect(closeSeen);
  });
  addEventListener('storage', () => notifications.lookAgain());
  document.addEventListener('visibilitychange', () => {
    notifications.lookAgain();
    closeSeen();
  });
}
