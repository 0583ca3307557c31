/** Tells the readings whose they are, and when they may have missed a change. */
import { outdate, readUnder, wakeReadings } from './read.svelte';
import { onMessage, session } from './session.svelte';
import { onTabNews } from './tabs';

/** An answer depends on who reads, so it waits until the site has said who that is, or has failed to. */
function reader(): string | undefined {
  const { player, site, link, refusal } = session;
  if (refusal === 'banned') return `banned ${player?.id}`;
  return (player && site) || link === 'lost' ? (player?.id ?? 'nobody') : undefined;
}

const outage = (): boolean => session.down.includes('club');
let clubWasDown = false;

const begin = (): void => readUnder({ reader, outage, hidden: () => document.hidden });

begin();
onTabNews(({ type }) => {
  // A banned browser can sign out with no player in its session, and so no change of reader.
  if (type === 'ended' && !session.player) begin();
  // Some tab has changed the account.
  if (type === 'over') void outdate('/api');
});

onMessage(({ type }) => {
  if (type !== 'welcome' && type !== 'status') return;
  if (type === 'welcome' || (clubWasDown && !outage())) wakeReadings();
  clubWasDown = outage();
});
document.addEventListener('visibilitychange', () => document.hidden || wakeReadings());
addEventListener('online', wakeReadings);
