// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { LANGUAGES, speak } from '../../i18n';
import type { JudgedAnswer } from '../../protocol';
import { levelsAt } from '../progress/reading';
import { assess } from './assessment';

const { easy, medium } = levelsAt('2');
const upTo = (count: number) => [...Array(count).keys()];

/** Every wording, with its widest figures: points lost, choices that count, hints, luck. */
const CASES = [
  [[0, 18, 0, 100], 'hard', /like Hard.*You were very lucky \(\+100\)/],
  [[medium * 0.7, 18, 0, -100], 'aboveMedium', /outplayed Medium.*rotten luck/],
  [[medium / 2, 9, 9, 20], 'medium', /like Medium.*\(9 hints\).*You were lucky/],
  [[easy, 18, 0, -20], 'easy', /like Easy.*You were unlucky/],
  [[100, 18, 0, -6], 'belowEasy', /Points lost: 100.0.*even/],
  [[100, 9, 9, 0], 'belowEasy', /Points lost: 100.0 \(9 hints\)/],
  [[100, 9, 0, 0], 'belowEasy', /Your own plays lost 100.0/],
  [[0, 1, 9, 0], 'little', /Too little to judge.*Hinted plays do not count/],
  [[0, 0, 0, 0], 'nothing', /Nothing to judge.*A computer played for you/],
] as const;

function assessed([points_lost, choices, hints, luck]: readonly number[]) {
  const { stored, judged } = scene('judged_deal');
  const review = { ...judged, uncounted: upTo(9), points_lost, choices, luck };
  const words = assess(review, { ...stored, hinted: upTo(hints) });
  return { skill: words.skill, lines: [words.skillText, words.lost, words.luck] };
}

test.each(CASES)('%j is put into words as %s', (figures, skill, words) => {
  const assessment = assessed(figures);
  expect(assessment.skill).toBe(skill);
  expect(assessment.lines.join(' ')).toMatch(words);
});

test('an answer after a hint counts as a hint, and one by a stand-in does not', () => {
  const { stored, judged } = scene('judged_deal');
  const answers = [2, 6].map((ply) => ({ ply }) as JudgedAnswer);
  const review = { ...judged, answers, uncounted: [2, 6, 7], choices: 16, points_lost: 3, luck: 0 };
  expect(assess(review, { ...stored, hinted: [], stood_in: [7] }).lost).toMatch('(1 hint)');
});

// tests/journeys/test_assessment.py puts each on the slate of a small phone. `npm test -- -u` renews the file.
test('the wordings that must fit the slate are those on file', async () => {
  const wordings = LANGUAGES.map((language) => {
    speak(language);
    return [language, CASES.map(([figures]) => assessed(figures).lines)];
  });
  await expect(JSON.stringify(Object.fromEntries(wordings), null, 2)).toMatchFileSnapshot('wordings.snap');
});
