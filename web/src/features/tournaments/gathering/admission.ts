import { language } from '../../../i18n';
import type { EventView } from '../../../protocol';
import { publicLink } from '../../../state/links';

/** The address to share: one for a whole series. Its preview is in the language that it names. */
export const eventLink = ({ id, series }: EventView): string =>
  publicLink(`/e/${series ?? id}?lang=${language.current}`);

/** In two halves, for reading aloud. */
export const eventCode = ({ code }: EventView): string => `${code.slice(0, 3)} ${code.slice(3)}`;

/** Whether someone who joins now will still have a seat. */
export const roundsRemain = ({ phase, round, plan }: EventView): boolean =>
  phase !== 'finished' && round < plan.rounds;

/** Whether it is an evening that people can plan for, and so are asked about. */
export const isPlanned = ({ phase, plan }: EventView): boolean =>
  phase === 'gathering' && plan.starts_at !== null;
