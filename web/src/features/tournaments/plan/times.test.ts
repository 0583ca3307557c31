import { expect, test } from 'vitest';
import { wallClock, weekAfter } from './times';

const at = (time: string) => new Date(time).getTime();

test('the same again is on the same weekday and hour, and never in the past', () => {
  const friday = at('2027-03-05T21:00');
  expect(wallClock(weekAfter(friday, at('2027-03-04T10:00')))).toBe('2027-03-12T21:00');
  expect(wallClock(weekAfter(friday, at('2027-03-30T10:00')))).toBe('2027-04-02T21:00');
});
