/** Importing this joins playing offline to the page, for the rest of its life. */
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { call } from '../../net/api';
import { keptBuild } from '../../net/build';
import { OFFLINE_TABLE, offline } from '../../net/offline.svelte';
import { onParting, session } from '../../net/session.svelte';
import { onTabNews } from '../../net/tabs';
import type { ClientMessage } from '../../protocol';
import { me } from '../../state/me.svelte';
import { outbox } from '../../state/outbox';
import { seat } from '../../state/seat.svelte';
import { topLayer } from '../../ui/navigation/layers.svelte';
import { route } from '../../ui/navigation/router.svelte';
import { games } from './games.svelte';
import { handOver, noteAsked } from './handover';
import { addToMemory, forget, memorise, memory, noteStep } from './memory';
import { offlineSwitch } from './switch.svelte';
import { isOpening, offlineTable } from './table.svelte';
import { upload } from './uploads';

/** Most breaks mend sooner. */
const CUT_OFF_AFTER_MS = 2000;
/** In a tunnel the first request can hang for long. */
const FIRST_ANSWER_MS = 4000;
const PUZZLES = 30;

let outdated = $state(false);
let cutOff = $state(false);

offline.take = (message: ClientMessage) => {
  if ('table' in message && message.table === OFFLINE_TABLE) {
    offlineTable.send(message);
    return true;
  }
  const here = !session.canSeat;
  // The menu of a table on the site was open as the link went.
  if (here && message.type === 'configure' && seat.state?.alone)
    message = { type: 'open', setup: message.setup };
  if (!offline.on || !isOpening(message) || !session.player) return false;
  if (here) offlineTable.open(message);
  else noteAsked(message);
  return here;
};
offline.reload = () => void (outdated = true);

async function keepPuzzles(player: string): Promise<void> {
  await outbox.send();
  // eslint-disable-next-line no-restricted-syntax -- no screen shows the answer
  addToMemory(player, { puzzles: await call('GET /api/me/puzzles', { count: PUZZLES }) });
}

function clear(player: string): void {
  if (!offlineSwitch.wanted) return;
  if (memory()?.player.id === player) forget();
  void games.clear(player);
}

// A device that was signed out from elsewhere had no warning, so its games wait for their player.
onParting((player, ending) => ending === 'deleted' && clear(player));
onTabNews((news) => news.type === 'ended' && clear(news.id));
addEventListener('storage', ({ key }) => key?.endsWith('.offline') && offlineSwitch.follow());

$effect.root(() => {
  const linked = $derived(session.link === 'open' && session.player?.id);
  const atPuzzles = $derived(route.path === '/puzzles');
  const waiting = $derived(games.unsent.length);

  $effect(() => {
    if (offlineSwitch.wanted) void games.read();
  });
  $effect(() => {
    if (!outdated || offline.atTable || topLayer() !== 'page') return;
    // The address follows the screen a moment later, and a reload goes by the address.
    const timer = setInterval(() => {
      if (location.pathname !== route.path) return;
      clearInterval(timer);
      location.reload();
    }, 50);
    return () => clearInterval(timer);
  });
  $effect(() => {
    if (!offline.on || session.link !== 'opening' || session.site) return;
    const timer = setTimeout(() => (session.link = 'lost'), keptBuild ? 0 : FIRST_ANSWER_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (!offline.on || session.canSeat || session.link === 'opening') return void (cutOff = false);
    session.player ??= memory()?.player ?? null;
    const timer = setTimeout(() => (cutOff = true), session.site ? CUT_OFF_AFTER_MS : 0);
    untrack(handOver);
    return () => clearTimeout(timer);
  });
  // The lobby and the offline screen change places, which must not take an open sheet away.
  $effect(() => {
    if (route.path !== '/' || topLayer() === 'page' || !offline.on) offline.cutOff = cutOff;
  });
  $effect(() => {
    if (offline.on && (offline.cutOff || offline.atTable)) offlineTable.warmUp();
    else if (!offline.on || session.canSeat) offlineTable.stop();
  });
  $effect(() => {
    const notice = () => offlineTable.send({ type: 'notice' });
    void offline.atTable;
    notice();
    return on(document, 'visibilitychange', notice);
  });

  $effect(() => {
    if (linked && offlineSwitch.wanted) memorise(session.player!, session.site!.turn_seconds);
  });
  $effect(() => {
    if (linked && offlineSwitch.wanted && me.value) noteStep(me.value.player.id, me.value.rank);
  });
  $effect(() => {
    if (linked && offlineSwitch.wanted && !atPuzzles) untrack(() => keepPuzzles(linked).catch(() => {}));
  });
  $effect(() => {
    if (linked) untrack(() => offlineSwitch.update());
  });
  $effect(() => {
    // A page of the build before has no socket, but its games are in a form that every release takes.
    const answers = () => !!linked || outdated;
    if (answers() && waiting) untrack(() => upload(answers));
  });
});
