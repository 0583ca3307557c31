/** Every address of the page, and its screen. */
import type { Component } from 'svelte';

/** A screen is given the id in its address. */
export type Screen = Component<{ id: string }> | Component<Record<string, never>>;

export interface Route {
  /** `:id` stands for the id of a table, a tournament, a group, a deal or a player. */
  path: string;
  load: () => Promise<{ default: Screen }>;
  /** The panel under the coffeehouse's wall. A screen without one fills the window. */
  frame?: 'wide' | 'narrow';
  /** It is shown where other screens give way to the notice of a ban, or of a site out of reach. */
  despite?: ('ban' | 'offline')[];
  /** It works without the site for those who play offline. */
  onDevice?: true;
}

export const loadTable = () => import('../features/play/TablePage.svelte');

/** The lobby, at `/`, comes with the first load. Each of these is downloaded when it is first opened. */
export const ROUTES: Route[] = [
  { path: '/t/:id', load: loadTable },
  { path: '/t/offline', load: () => import('./offline/OfflineTable.svelte'), onDevice: true },
  { path: '/e/:id', load: () => import('../features/tournaments/TournamentPage.svelte') },
  {
    path: '/events',
    load: () => import('../features/tournaments/plan/TournamentsPage.svelte'),
    frame: 'wide',
  },
  { path: '/g/:id', load: () => import('../features/groups/GroupPage.svelte') },
  { path: '/groups', load: () => import('../features/groups/GroupsPage.svelte'), frame: 'narrow' },
  { path: '/deal/:id', load: () => import('../features/review/ReviewPage.svelte'), frame: 'wide' },
  { path: '/p/:id', load: () => import('../features/profile/ProfilePage.svelte'), frame: 'wide' },
  { path: '/games', load: () => import('../features/history/HistoryPage.svelte'), frame: 'wide' },
  { path: '/daily', load: () => import('../features/daily/DailyPage.svelte'), frame: 'wide' },
  {
    path: '/ladder',
    load: () => import('../features/ladder/LadderPage.svelte'),
    frame: 'wide',
    onDevice: true,
  },
  { path: '/leaderboard', load: () => import('../features/ratings/LeaderboardPage.svelte'), frame: 'wide' },
  {
    path: '/practice',
    load: () => import('../features/practice/PracticePage.svelte'),
    frame: 'wide',
    onDevice: true,
  },
  {
    path: '/puzzles',
    load: () => import('../features/practice/puzzles/PuzzlesPage.svelte'),
    frame: 'wide',
    onDevice: true,
  },
  {
    path: '/counting',
    load: () => import('../features/practice/counting/CountingPage.svelte'),
    frame: 'wide',
    onDevice: true,
  },
  { path: '/account', load: () => import('../features/account/AccountPage.svelte'), frame: 'narrow' },
  { path: '/mod', load: () => import('../features/moderation/ModPage.svelte'), frame: 'narrow' },
  { path: '/help', load: () => import('../features/help/Help.svelte'), frame: 'wide', despite: ['offline'] },
  {
    path: '/privacy',
    load: () => import('../features/privacy/PrivacyPage.svelte'),
    frame: 'wide',
    despite: ['ban', 'offline'],
  },
];

/** `id` is empty for an address without one. */
export function routeOf(path: string): (Route & { id: string }) | undefined {
  for (const route of ROUTES) {
    const found = path.match(`^${route.path.replace(':id', '([0-9a-f]{16})')}$`);
    if (found) return { ...route, id: found[1] ?? '' };
  }
}
