/** What is said of a step, a sentence at a time. The first is the one that matters most. */
import { sameRank } from '../../cards/cards';
import { cardName, cardNames } from '../../i18n/cards';
import { VISIBLE_LOSS } from '../../i18n/figures';
import { review as t } from '../../i18n/texts';
import type { Answered, JudgedAnswer, JudgedPlay, Step } from '../../protocol';
import { nameOf } from '../../ui/figures/chairs';
import { answerOf, moveName, moveOf } from './moves';
import type { Study } from './study.svelte';

type Sentences = (string | false | null)[];

export function sentencesOf(study: Study): Sentences {
  const { story, step, picked, judged, judgedAnswer } = study;
  if (!step) {
    const { play, pile } = story.steps[story.steps.length - 1];
    return [t.over, !play.capture && t.leftOver({ cards: pile.length + 1 })];
  }
  if (!study.play)
    return [t.dealt, study.seesAll && t.closed({ cards: cardNames(story.closed) }), ...underStock(study)];
  if (study.asking && study.answering) return [t.ask, claim(study, step), t.pickAnswer];
  if (study.asking) return [t.ask, step.stake ? t.pickOrClaim : t.pick];
  const answered = step.answer && answer(study, step, step.answer);
  if (picked && judgedAnswer) return [answerVerdict(judgedAnswer, picked), claim(study, step), answered];
  if (picked && judged)
    return [playVerdict(judged, picked, step), t.inTheDeal({ card: moveName(moveOf(judged), !!step.stake) })];
  return answered ? [claim(study, step), answered] : plain(study, step);
}

/** What everyone knows of the dealer's last hand. */
export const underStock = ({ story: { buried, bottom } }: Study): string[] => [
  ...(buried.length ? [t.buried({ jacks: cardNames(buried) })] : []),
  ...(bottom ? [t.bottomIs({ card: cardName(bottom) })] : []),
];

/** Unless the reader has just picked it. */
export function betterMove({ mistake, judgedAnswer, picked, asking, step }: Study): string | undefined {
  if (!mistake || asking) return;
  if (judgedAnswer) {
    const better = answerOf(!judgedAnswer.challenged);
    return picked === better ? undefined : t.betterAnswer[better];
  }
  const better = mistake.better && moveOf(mistake.better);
  return better && better !== picked ? t.better({ card: moveName(better, !!step?.stake) }) : undefined;
}

function plain(study: Study, { play: { seat, card, capture } }: Step): Sentences {
  return [
    t.plays({ name: nameOf(study.chairs, seat), card: cardName(card) }),
    capture && (capture.bonus ? t.pisti({ bonus: capture.bonus }) : t.takes),
    !!capture?.closed && study.seesHand(seat) && t.closed({ cards: cardNames(study.story.closed) }),
  ];
}

function claim(study: Study, { play, pile }: Step): string {
  const name = nameOf(study.chairs, play.seat);
  return study.seesCard(study.at - 1)
    ? t.claimsWith({ name, card: cardName(play.card) })
    : t.claims({ name, lone: cardName(pile[0]) });
}

function answer(study: Study, { play, pile }: Step, { seat, shown, points, capture }: Answered): string {
  const name = nameOf(study.chairs, seat);
  if (shown) return (capture ? t.challengesInVain : t.catches)({ name, points });
  if (!study.seesCard(study.at - 1)) return t.believes({ name, points });
  return (sameRank(play.card, pile[0]) ? t.believesTruth : t.believesBluff)({ name, points });
}

function playVerdict(judged: JudgedPlay, picked: string, { stake }: Step): string {
  const { cards, losses, solutions, lost } = judged;
  const name = moveName(picked, !!stake);
  const loss = losses[picked] ?? cards[0].points - (cards.find(({ card }) => card === picked)?.points ?? 0);
  if (loss < VISIBLE_LOSS || solutions.includes(picked)) return t.right({ card: name });
  if (picked === moveOf(judged)) return t.sameAgain;
  return (loss < lost - VISIBLE_LOSS ? t.closer : t.wrong)({ card: name });
}

function answerVerdict({ challenged }: JudgedAnswer, picked: string): string {
  return picked === answerOf(challenged) ? t.sameAgain : t.rightAnswer[answerOf(!challenged)];
}
