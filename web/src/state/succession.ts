/** What the reader is told, and what this browser forgets, when its player becomes another. */
import { messages } from '../i18n';
import { onParting } from '../net/session.svelte';
import { type Change, changeOver, type Ending, onTabNews } from '../net/tabs';
import { toastOnceSeen } from '../ui/toasts.svelte';
import { forgetSeen } from './seen';

const t = messages({
  en: {
    here: {
      deleted: 'Your name and history are deleted.',
      signed_out: 'You are signed out, and go on as a guest.',
    },
    elsewhere: {
      deleted:
        'Your name and history were deleted on another device, or moved to an account. You go on as a new player.',
      signed_out: 'You were signed out from another device, and go on as a new guest.',
    },
    lapsed:
      'You were signed out from another device, or your sign-in has lapsed. If you have an account, sign in again.',
    unsure:
      'You go on as a new player: you were signed out, your old name was deleted, or its cookie is gone. If you have an account, sign in again.',
    returned: (name: string) => `Welcome back, ${name}.`,
  },
  tr: {
    here: {
      deleted: 'Adın ve geçmişin silindi.',
      signed_out: 'Çıkış yaptın. Misafir olarak devam ediyorsun.',
    },
    elsewhere: {
      deleted:
        'Adın ve geçmişin başka bir cihazda silindi ya da bir hesaba taşındı. Yeni bir oyuncu olarak devam ediyorsun.',
      signed_out: 'Oturumun başka bir cihazdan kapatıldı. Yeni bir misafir olarak devam ediyorsun.',
    },
    lapsed:
      'Oturumun başka bir cihazdan kapatılmış ya da geçerliliğini yitirmiş. Hesabın varsa yeniden giriş yap.',
    unsure:
      'Yeni bir oyuncu olarak devam ediyorsun: oturumun kapanmış, eski adın silinmiş ya da çerezi kaybolmuş. Hesabın varsa yeniden giriş yap.',
    returned: (name) => `Yeniden hoş geldin, ${name}.`,
  },
});

const CAUSES: Record<Ending, Change> = { deleted: 'delete', signed_out: 'sign_out' };

/** The latest that was begun in this browser. */
let begun: { id: string | undefined; change: Change } | undefined;

onTabNews((news) => {
  if (news.type === 'changing') begun = news;
  if (news.type === 'cookie' && news.returned) toastOnceSeen(t.returned(news.player.name));
});

// The notes on deals go, since they lead to the player's games. Options are the device's, and stay.
onParting((id, ending, justNow) => {
  const change = begun?.id === id ? begun.change : undefined;
  // A socket was opened with the cookie that is just being replaced.
  if (!justNow && change === 'account' && changeOver()) return;
  forgetSeen();
  if (!ending) toastOnceSeen(t.unsure);
  else if (change === CAUSES[ending]) toastOnceSeen(t.here[ending]);
  else toastOnceSeen(ending === 'signed_out' && !justNow ? t.lapsed : t.elsewhere[ending]);
});
