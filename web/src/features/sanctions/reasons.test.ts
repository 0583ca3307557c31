import { expect, test } from 'vitest';
import { reasonText } from './reasons';

test("a ready-made reason in any language is read in the reader's, and a moderator's own words stay", () => {
  expect(['Hakaret: üç kez', 'Spam', 'Hakaret etti'].map(reasonText)).toEqual([
    'Insults: üç kez',
    'Spam',
    'Hakaret etti',
  ]);
});
