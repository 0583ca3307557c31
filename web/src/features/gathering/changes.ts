import { common } from '../../i18n/common';
import { session } from '../../net/session.svelte';
import type { TableView, You } from '../../protocol';
import { isFree, spokenName } from '../../ui/figures/chairs';
import { rulesName, terms } from '../setup/summary';
import { t as menu } from '../setup/texts';
import { t } from './texts';

/** A term of the next game as it now stands, for the person in `seat`. */
export function changeText(
  term: You['changed'][number],
  { options, chairs }: TableView,
  seat: number,
): string {
  const computers = chairs.filter((chair) => chair.kind === 'computer').length;
  switch (term) {
    case 'rules':
      return `${menu.rules}: ${rulesName(options)}`;
    case 'target':
      return options.target ? common.matchTo(options.target) : common.oneDeal;
    case 'turn_seconds':
      return `${menu.turn}: ${terms.seconds(options.turn_seconds ?? session.site?.turn_seconds ?? 0)}`;
    case 'level':
      return `${menu.level}: ${common.levels[options.level]}`;
    case 'partners':
      return options.partners ? menu.partners : terms.alone;
    case 'private':
      return options.private ? terms.private : t.public;
    case 'line_up':
      return t.lineUp(chairs.length - computers, computers);
    case 'places': {
      const partner = (seat + 2) % 4;
      if (!options.partners) return t.newPlaces;
      return isFree(chairs[partner]) ? t.partnerToCome : t.partnerIs(spokenName(chairs, partner));
    }
  }
}
