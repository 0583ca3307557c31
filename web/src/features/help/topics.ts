import type worth from '../../../../libs/pisti_ai/advice_worth.json';
import type { IconName } from '../../ui/icons';

/** A heading and its paragraph. */
export interface Topic {
  title: string;
  text: string;
}

export type Habit = keyof typeof worth;

export const GUIDE_ICONS = {
  start: 'play',
  friends: 'link',
  groups: 'people',
  table: 'clock',
  keyboard: 'keyboard',
  screenReader: 'bell',
  hint: 'hint',
  chat: 'chat',
  people: 'star',
  again: 'again',
  watch: 'eye',
  skill: 'dice',
  review: 'book',
  practice: 'cap',
  ladder: 'trophy',
  daily: 'calendar',
  rating: 'crown',
  offline: 'phone',
  largeText: 'text',
  options: 'sliders',
} satisfies Record<string, IconName>;

export const TABLES_ICONS = {
  lineUp: 'people',
  level: 'robot',
  rules: 'book',
  houseRules: 'sliders',
  bluff: 'mask',
  length: 'trophy',
  partners: 'swap',
  seats: 'home',
  clock: 'clock',
  private: 'lock',
  engines: 'laptop',
} satisfies Record<string, IconName>;

export const TOURNAMENTS_ICONS = {
  organise: 'calendar',
  weekly: 'again',
  join: 'link',
  coming: 'check',
  rounds: 'people',
  scores: 'crown',
  absence: 'clock',
  decks: 'lock',
} satisfies Record<string, IconName>;

export const TRAINING_ICONS = {
  lost: 'star',
  luck: 'dice',
  review: 'eye',
  trend: 'trophy',
  puzzles: 'hint',
  counting: 'clock',
} satisfies Record<string, IconName>;
