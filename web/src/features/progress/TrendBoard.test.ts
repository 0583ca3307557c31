// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { NOTHING, show, textsOf } from '../../../testing/show';
import { speak } from '../../i18n';
import TrendBoard from './TrendBoard.svelte';

const boardAt = (shape: string) => show(TrendBoard, { trend: scene('trends')[shape], children: NOTHING });
const changeAt = (shape: string) => textsOf(boardAt(shape), '.change')[0];

beforeEach(() => speak('tr'));

test('a change is claimed where the intervals lie apart', () => {
  expect(changeAt('4p')).toContain('İlerliyorsun: eskiden 9,0 kaybediyordun.');
  expect(changeAt('4p')).toContain('Orta seviyeden açıkça daha iyi');
  expect(changeAt('2')).toContain('geriledin');
});

test('neither a change nor a level is claimed where they overlap', () => {
  expect(changeAt('3')).toContain('fark yok');
  expect(changeAt('3')).not.toContain('açıkça daha iyi');
});

test('nothing is claimed a deal too early', () => {
  expect(changeAt('4')).toContain('1 el daha');
});

test('the chart is described in words', () => {
  expect(boardAt('4p').querySelector('[role=img]')?.getAttribute('aria-label')).toBe(
    '41 elde kaybedilen puan. Ortalaman başta 9,0 idi, şimdi 0,5; gerçek değer büyük olasılıkla 0,0 ile 1,1 arasında.',
  );
});
