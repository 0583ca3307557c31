// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { dealIn, scene } from '../../../../testing/scenes';
import { reasonText } from '../../../i18n/reasons';
import type { Advice } from '../../../protocol';
import { coach } from './coach';

/** The coach's words at the learner's 11th card, with a four and a king in hand and nothing to take. */
function atTheEleventhCard(lossByTheFour?: number) {
  const frame = scene('plain_deal').find((each) => dealIn(each).plays.length === 40)!;
  const deal = { ...dealIn(frame), turn: 0, pile: ['2H'] };
  const figures: Advice[] = [
    { card: 'KD', points: 5, claim: false, reason: { kind: 'rank_gone', count: 0 } },
    { card: '4C', points: 5 - (lossByTheFour ?? 0), claim: false, reason: { kind: 'unseen', count: 1 } },
  ];
  return coach(deal, { ...frame.you!, seat: 0, hand: ['4C', 'KD'] }, lossByTheFour ? figures : undefined);
}

test('the coach gives its rule of thumb where no card that follows it is a mistake', () => {
  expect(atTheEleventhCard(0.2)).toEqual({ text: 'Nothing to take. Throw a card that is worth no points.' });
});

test('the coach names the best card where its rule of thumb could be a mistake', () => {
  expect(atTheEleventhCard(0.97)).toEqual({
    text: 'Play your king of diamonds. Nobody can match it: the other three kings are gone.',
    best: 'KD',
  });
});

test('the coach gives no advice before it has the figures', () => {
  expect(atTheEleventhCard()).toBeUndefined();
});

test('a risk with nothing unseen is put down to the dealer’s card', () => {
  const advice: Advice = { card: '7S', points: 0, claim: false, reason: { kind: 'risks_pisti', count: 0 } };
  expect(reasonText(advice)).toContain('the dealer holds the last seven');
});
