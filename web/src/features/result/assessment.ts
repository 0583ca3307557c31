/** A seat's review in a few words. */
import { decimal, signed } from '../../i18n/figures';
import { result as t } from '../../i18n/texts';
import type { Review, StoredDeal } from '../../protocol';
import { choicesIn, luckOf, type Skill, skillOf } from '../review/grade';

export interface Assessment {
  skill: Skill;
  skillText: string;
  lost: string;
  luck: string;
}

export function assess(review: Review, stored: StoredDeal): Assessment {
  const skill = skillOf(review, stored.options);
  const points = decimal(review.points_lost);
  // Whoever answers a claim plays the next card, so a stand-in there gave the answer too.
  const answered = review.answers.map(({ ply }) => ply);
  const hints = review.uncounted.filter((ply) =>
    answered.includes(ply) ? !stored.stood_in.includes(ply + 1) : stored.hinted.includes(ply),
  ).length;
  let lost = t.pointsLost({ points });
  if (review.choices < choicesIn(review))
    lost = hints ? t.lostWithHints({ points, hints }) : t.lostWithStandIn({ points });
  if (skill === 'little' || skill === 'nothing') lost = hints ? t.afterHints : t.byStandIn;
  return {
    skill,
    skillText: t.skill[skill],
    lost,
    luck: `${t.luck[luckOf(review)]} (${signed(review.luck, 0)})`,
  };
}
