import { listText } from '../../i18n/punctuation';
import { common, tableTerms as terms } from '../../i18n/texts';
import type { ChairView, Options } from '../../protocol';
import { stepAmong } from '../../ui/figures/ladder';
import { dealRules, presetOf, type DealRules, type HouseRules } from './rules';

/** What sets these rules apart from the standard ones. */
export function ruleTerms(rules: DealRules): string[] {
  const preset = presetOf(rules);
  return [
    rules.bluff && terms.bluff,
    preset === 'coffeehouse' && common.rules.coffeehouse,
    !preset && (rules.jack_pisti ? terms.jackPisti : terms.noLastPisti),
    rules.open_bottom && terms.openBottom,
  ].filter((term) => typeof term === 'string');
}

/** The rules in a few words, even if they are the standard ones. */
export function rulesName(options: HouseRules): string {
  return listText(ruleTerms(dealRules(options))) || common.rules.standard;
}

/** The length of the game, and whatever else sets this table apart from the standard one. */
export function summary(
  options: Options,
  chairs: (Pick<ChairView, 'kind'> & Partial<ChairView>)[] = [],
): string[] {
  const step = stepAmong(chairs);
  return [
    options.target ? common.matchTo({ target: options.target }) : common.oneDeal,
    ...ruleTerms(dealRules(options)),
    options.seats === 4 && !options.partners && terms.alone,
    options.clock ? options.turn_seconds && terms.seconds({ count: options.turn_seconds }) : terms.noClock,
    chairs.some((chair) => chair.kind === 'computer') &&
      (step ? common.onLadder({ step }) : common.levels[options.level]),
    options.private && terms.private,
  ].filter((term) => typeof term === 'string');
}
