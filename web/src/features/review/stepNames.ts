/** What each step of a review is called, for those who cannot see its table. */
import { cardName } from '../../i18n/cards';
import { labelled } from '../../i18n/punctuation';
import { narration, review as t } from '../../i18n/texts';
import { nameOf } from '../../ui/figures/chairs';
import type { Study } from './study.svelte';

export function stepTitle({ last }: Study, at: number): string {
  return at === 0 ? t.start : at === last ? t.count : t.playNumber({ number: at });
}

/** It keeps the card of a mistake back until the reader has tried again. */
export function stepName(study: Study, at: number): string {
  const [ply, title] = [at - 1, stepTitle(study, at)];
  if (at === 0 || at === study.last) return title;
  const { play, answer } = study.story.steps[ply];
  const name = nameOf(study.chairs, play.seat);
  if (study.isUntried(ply)) return labelled(title, narration.tryAgain);
  // The seat's later cards would tell which one it had played.
  if (study.asking && at > study.at) return title;
  const uncounted = study.uncounted(ply);
  const { capture } = play;
  const words = [
    study.seesCard(ply)
      ? narration.played({ name, card: cardName(play.card) })
      : narration.faceDown({ name }),
    answer && study.seesCard(ply) && narration.sentence({ words: t.claim }),
    answer && narration.answered({ name: nameOf(study.chairs, answer.seat), challenged: !!answer.shown }),
    !!capture?.bonus && narration.pisti({ points: capture.bonus }),
    capture?.bonus === 0 && narration.takes({ own: false, count: capture.cards.length + capture.closed }),
    study.mistakes.some((mistake) => mistake.ply === ply) && t.ask,
    uncounted && t.uncounted[uncounted],
  ];
  return labelled(title, words.filter(Boolean).join(' '));
}
