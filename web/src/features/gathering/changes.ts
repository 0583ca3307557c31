import { partnerOf } from '../../cards/seats';
import { labelled } from '../../i18n/punctuation';
import { common, gathering as t, setup as menu, tableTerms as terms } from '../../i18n/texts';
import { session } from '../../net/session.svelte';
import type { TableView, You } from '../../protocol';
import { isFree, spokenName } from '../../ui/figures/chairs';
import { rulesName } from '../setup/summary';

/** A term of the next game as it now stands, for the person in `seat`. */
export function changeText(
  term: You['changed'][number],
  { options, chairs }: TableView,
  seat: number,
): string {
  const computers = chairs.filter((chair) => chair.kind === 'computer').length;
  switch (term) {
    case 'rules':
      return labelled(menu.rules, rulesName(options));
    case 'target':
      return options.target ? common.matchTo({ target: options.target }) : common.oneDeal;
    case 'turn_seconds':
      if (!options.clock) return terms.noClock;
      return labelled(
        menu.turn,
        terms.seconds({ count: options.turn_seconds ?? session.site?.turn_seconds ?? 0 }),
      );
    case 'level':
      return labelled(menu.level, common.levels[options.level]);
    case 'partners':
      return options.partners ? menu.partners : terms.alone;
    case 'private':
      return options.private ? terms.private : t.public;
    case 'line_up':
      return t.lineUp({ people: chairs.length - computers, computers });
    case 'places': {
      const partner = partnerOf(seat);
      if (!options.partners) return t.newPlaces;
      return isFree(chairs[partner]) ? t.partnerToCome : t.partnerIs({ name: spokenName(chairs, partner) });
    }
  }
}
