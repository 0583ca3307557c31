/** What the reader is told, and what this browser forgets, when its player becomes another. */
import { succession as t } from '../i18n/texts';
import { onParting } from '../net/session.svelte';
import { type Change, changeOver, type Ending, onTabNews } from '../net/tabs';
import { toastOnceSeen } from '../ui/toasts.svelte';
import { forgetSeen } from './dealNotes';

const CAUSES: Record<Ending, Change> = { deleted: 'delete', signed_out: 'sign_out' };

/** The latest that was begun in this browser. */
let begun: { id: string | undefined; change: Change } | undefined;

onTabNews((news) => {
  if (news.type === 'changing') begun = news;
  if (news.type === 'cookie' && news.returned) toastOnceSeen(t.returned({ name: news.player.name }));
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
