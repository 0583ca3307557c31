// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { remember } from '../../../storage';
import { Drill, STOPS } from './drill.svelte';

beforeEach(() => localStorage.clear());

function nextQuestion(drill: Drill) {
  while (drill.phase === 'dealing') drill.advance();
  return drill.question!;
}

test('a right answer scores by the speed, and quickens it for the next deck too', () => {
  remember('counting.speed', 19);
  const drill = new Drill();
  drill.start();
  drill.answer(nextQuestion(drill).answer);
  expect([drill.score, drill.speed, new Drill().speed]).toEqual([190, 20, 20]);
});

test('every question of many decks has the one answer that the played cards give', () => {
  for (let deck = 0; deck < 50; deck++) {
    const drill = new Drill();
    drill.start();
    for (const stop of STOPS) {
      const question = nextQuestion(drill);
      const { played } = drill;
      const gone = ([rank]: string) => played.filter((card) => card[0] === rank).length;
      expect([played.length, new Set(played).size]).toEqual([stop, stop]);
      if (question.kind === 'unseen') expect(question.answer).toBe(4 - gone(question.rank));
      else {
        const { hand, answer } = question;
        expect(hand.filter((card) => gone(card) >= gone(answer))).toEqual([answer]);
        expect(hand.filter((card) => played.includes(card))).toEqual([]);
      }
      drill.answer(question.answer);
      drill.goOn();
    }
    expect(drill.phase).toBe('over');
  }
});
