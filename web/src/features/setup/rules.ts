import type { Options, Rules } from '../../protocol';

export type Preset = Options['rules'];
export type DealRules = Omit<Rules, 'seats' | 'partners'>;
/** A preset and what differs from it, as a table's options and a tournament's plan hold them. */
export type HouseRules = Pick<Options, 'rules' | keyof DealRules>;

export const JACK_PISTI = 20;

export const STANDARD: HouseRules = {
  rules: 'standard',
  jack_pisti: null,
  last_card_pisti: null,
  open_bottom: false,
  bluff: false,
};

/** The rules in force. The preset alone does not tell them. */
export function dealRules({ rules, jack_pisti, last_card_pisti, open_bottom, bluff }: HouseRules): DealRules {
  return {
    jack_pisti: jack_pisti ?? (rules === 'coffeehouse' ? JACK_PISTI : 0),
    last_card_pisti: last_card_pisti ?? rules === 'standard',
    open_bottom,
    bluff,
  };
}

/** The preset whose two piştis these rules have, if either. */
export function presetOf({ jack_pisti, last_card_pisti }: DealRules): Preset | null {
  if (jack_pisti) return last_card_pisti ? null : 'coffeehouse';
  return last_card_pisti ? 'standard' : null;
}

/** Written as the site writes them, so that its answer compares equal. */
export function houseRules(rules: DealRules): HouseRules {
  const preset = presetOf(rules);
  return {
    rules: preset ?? 'standard',
    jack_pisti: !preset && rules.jack_pisti ? JACK_PISTI : null,
    last_card_pisti: !preset && !rules.last_card_pisti ? false : null,
    open_bottom: rules.open_bottom,
    bluff: rules.bluff,
  };
}
