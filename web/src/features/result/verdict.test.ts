// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { dealIn, scene } from '../../../testing/scenes';
import { show, textsOf } from '../../../testing/show';
import { session } from '../../net/session.svelte';
import type { TableUpdate } from '../../protocol';
import { stintOf } from '../../ui/figures/stints';
import { sidesOf } from '../table/sides';
import Count from './Count.svelte';
import LongCount from './LongCount.svelte';
import { sheetOf } from './sheet';
import { headline, holdsWinner, remarks } from './verdict';

function readBy(name: string, frames: Record<string, TableUpdate>) {
  const frame = frames[name];
  const { game, chairs } = frame.table;
  const people = (game!.result?.stints ?? chairs).map(({ player }) => player);
  const { id } = (session.player = people.find((player) => player?.name === name)!);
  return { frame, game: game!, result: game!.result!, sides: sidesOf(frame), id };
}

function toldTo(name: string, frames: Record<string, TableUpdate>) {
  const { frame, result, sides, id } = readBy(name, frames);
  return {
    headline: headline(result, sides, id),
    remarks: remarks(result, id).join(' '),
    outcome: stintOf(result, id)?.outcome,
    litChairs: frame.table.chairs.filter((chair) => holdsWinner(result, chair)).length,
  };
}

const tables = scene('each_kind_of_table');

test.each(Object.keys(tables))('the count has the reader’s side first: %s', (kind) => {
  for (const name of Object.keys(tables[kind])) {
    const { frame, game, sides } = readBy(name, tables[kind]);
    const result = dealIn(frame).result!;
    const count = show(Count, { sheet: sheetOf(frame.table, game), result, sides });
    const points = result.sides.map((side) => String(side.points));
    const own = frame.you!.seat % points.length;
    expect(textsOf(count, '[data-line=points] td')).toEqual([...points.slice(own), ...points.slice(0, own)]);
  }
});

test.each(Object.keys(tables))('in one column, each side’s lines add up to its points: %s', (kind) => {
  const { frame, game, sides } = readBy('Ayşe', tables[kind]);
  const result = dealIn(frame).result!;
  const count = show(LongCount, { sheet: sheetOf(frame.table, game), result, sides });
  const written = [...count.querySelectorAll<HTMLElement>('.side-counts ul')].map((side) => {
    const [points, ...lines] = textsOf(side, 'b').map(Number);
    return [side.getAttribute('aria-label'), points, lines.reduce((sum, line) => sum + line, 0)];
  });
  const pointsOf = (index: number) => result.sides[index].points;
  expect(written).toEqual(sides.map(({ name, index }) => [name, pointsOf(index), pointsOf(index)]));
});

test.each(['HHH', 'HHC', 'CHC', 'CCC'])('each person of the line-up %s is told who won', (kind) => {
  for (const [name, frame] of Object.entries(tables[kind])) {
    const { totals } = frame.table.game!;
    const lead = totals[frame.you!.seat % 2] - totals[1 - (frame.you!.seat % 2)];
    expect(lead).not.toBe(0);
    expect(toldTo(name, tables[kind]).headline).toBe(lead > 0 ? 'You win!' : 'They win');
  }
});

test.each(['Ayşe', 'Baran'])('equal points are a draw for %s', (name) => {
  expect(toldTo(name, scene('draw')).headline).toBe('A draw');
});

describe('a stand-in’s win', () => {
  test('is called that, and the leaver is named', () => {
    expect(toldTo('Ayşe', scene('stand_in_wins'))).toMatchObject({
      headline: 'The stand-in wins',
      remarks: expect.stringMatching(/Baran.? left the game/),
    });
  });

  test('is never the leaver’s', () => {
    expect(toldTo('Baran', scene('stand_in_wins'))).toMatchObject({
      headline: 'You abandoned this game',
      outcome: 'abandoned',
      litChairs: 0,
    });
  });

  test('is told, not cheered, to someone who came back after it had played most turns', () => {
    expect(toldTo('Baran', scene('back_too_late'))).toEqual({
      headline: 'You abandoned this game',
      remarks: expect.stringContaining('A computer played more than half of your turns'),
      outcome: 'abandoned',
      litChairs: 0,
    });
  });
});
