/** What this browser remembers of tournaments' tables, so that it leaves a closed one at once. */
import { recall, remember } from '../storage';

const KEPT = 40;

const known = () => recall<[table: string, event: string][]>('eventTables') ?? [];
const settled = new Set(recall<string[]>('settledTables', 'sessionStorage'));

export const eventOf = (table: string): string | undefined => new Map(known()).get(table);

export function noteEventTable(table: string, event: string): void {
  if (!eventOf(table)) remember('eventTables', [...known(), [table, event]].slice(-KEPT));
}

/** This tab has been to that table, or had its reason not to go. */
export const isSettled = (table: string): boolean => settled.has(table);

export function settle(table: string): void {
  remember('settledTables', [...settled.add(table)].slice(-KEPT), 'sessionStorage');
}
