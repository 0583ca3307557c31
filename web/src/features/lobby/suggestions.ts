/** The one thing to do now. */
import { ladder, lobby, shell } from '../../i18n/texts';
import type { Listing, Me } from '../../protocol';
import { regularName, stepAfter, TOP_STEP } from '../../ui/figures/ladder';
import type { IconName } from '../../ui/icons';

export interface Suggestion {
  /** The same for as long as it is the same thing to do. */
  id: string;
  href: string;
  title: string;
  line: string;
  picture: IconName | { step: number };
  /** It will be too late tomorrow. */
  pressing?: boolean;
}

/** A game that waits for its only person has nothing to show. */
const isLive = ({ phase, chairs }: Listing): boolean =>
  phase === 'playing' && chairs.some(({ player, away, held, left }) => player && !away && !held && !left);

const climb = (step: number, line: typeof lobby.nextRegular): Suggestion => ({
  id: `step ${step}`,
  href: '/ladder',
  title: ladder.title,
  line: line({ name: regularName(step) }),
  picture: { step },
});

const daily = ({ streak, today }: Me['daily']): Suggestion => ({
  id: 'daily',
  href: '/daily',
  title: shell.daily,
  line: streak ? lobby.keepStreak({ days: streak }) : today === 'begun' ? lobby.finishDay : lobby.newDay,
  picture: 'calendar',
  pressing: streak > 0 || today === 'begun',
});

const watch = ({ id, number }: Listing): Suggestion => ({
  id,
  href: `/t/${id}`,
  title: lobby.watchGame,
  line: lobby.table({ number }),
  picture: 'eye',
});

/** The best first. Without `me`, the club is not answering, and only a game can be offered. */
export function suggestions(me: Pick<Me, 'rank' | 'daily'> | undefined, tables: Listing[]): Suggestion[] {
  const step = me && stepAfter(me.rank);
  return [
    step && climb(step, lobby.nextRegular),
    me && me.daily.today !== 'over' && daily(me.daily),
    ...tables.filter(isLive).map(watch),
    me && !step && climb(TOP_STEP, lobby.rematch),
  ].filter((each) => !!each);
}

/** What is on show stays while it holds. What has been followed already gives the others their turn. */
export function choose(all: Suggestion[], followed: string[], onShow?: string): Suggestion | undefined {
  return (
    all.find(({ pressing }) => pressing) ??
    all.find(({ id }) => id === onShow) ??
    all.find(({ id }) => !followed.includes(id)) ??
    all[0]
  );
}
