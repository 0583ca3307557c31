import type { DeckCommits, EventAdmission, EventOrder, EventPlan, Events } from '../protocol';
import type { EventUpdate, OpenDeck, ScoreCard, TablesEvent } from '../protocol';
import { request } from './api';

export const eventsApi = {
  list: () => request<Events>('GET', '/events'),
  /** The same plan with the same ticket makes no second event. */
  organise: (plan: EventPlan, ticket: string) =>
    request<EventAdmission>('POST', `/events?ticket=${ticket}`, plan),
  /** With every place, where a socket is sent the first 50. */
  whole: (event: string) => request<EventUpdate>('GET', `/events/${event}`),
  ofTable: (table: string) => request<TablesEvent>('GET', `/tables/${table}/event`),
  enter: (event: string, partner: string | null = null) =>
    request<object>('PUT', `/events/${event}/entry`, { partner }),
  withdraw: (event: string) => request<object>('DELETE', `/events/${event}/entry`),
  order: (event: string, kind: EventOrder['kind'], player: string | null = null) =>
    request<object>('POST', `/events/${event}/orders`, { kind, player }),
  decks: (event: string) => request<DeckCommits>('GET', `/events/${event}/decks`),
  deck: (event: string, number: number) => request<OpenDeck>('GET', `/events/${event}/decks/${number}`),
  scoreCard: (event: string, player: string) =>
    request<ScoreCard>('GET', `/events/${event}/players/${player}`),
};
