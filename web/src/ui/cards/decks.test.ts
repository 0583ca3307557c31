/** The decks' art comes from other people's packages, where one card can differ from its fellows. */
import { render } from 'svelte/server';
import sprite from 'svg-cards/svg-cards.svg?raw';
import { describe, expect, test } from 'vitest';
import { CARDS, indexOf, isCourt, rankOf, RANKS, suitOf } from '../../cards/cards';
import classic from './art/classic';
import { frenchId } from './art/frenchIds';
import jumbo from './art/jumbo';
import ClearFace from './ClearFace.svelte';
import { SIGNS } from './suits';

const source = (address: string) => decodeURIComponent(address.replace('data:image/svg+xml,', ''));
const count = (svg: string, part: RegExp) => svg.match(new RegExp(part, 'g'))?.length ?? 0;

/** Each deck's SVG for a card, and how that refers to a suit's sign and to an index. */
const DECKS = {
  classic: { svgOf: (card: string) => source(classic[card]), sign: /href="#suit"/, index: /href="#numeral"/ },
  jumbo: {
    svgOf: (card: string) => source(jumbo[card]),
    sign: /href="#S[CDHS].?"/,
    index: /href="#V[CDHS].?"/,
  },
  french: {
    svgOf: (card: string) => sprite.match(`<g id="${frenchId(card)}".*?</g>`)?.[0] ?? '',
    sign: /href="#(club|diamond|heart|spade)"/,
    index: /href="#(n_\d+|ace)"/,
  },
};

describe.each(Object.entries(DECKS))('the %s deck', (_, { svgOf, sign, index }) => {
  test('has its own picture for each card', () => {
    expect(new Set(CARDS.map(svgOf).filter(Boolean)).size).toBe(CARDS.length);
  });

  test('has as many pips as the rank says, and an index and a sign in two corners', () => {
    const plain = CARDS.filter((card) => !isCourt(card));
    const drawn = plain.map((card) => [card, count(svgOf(card), sign) - 2, count(svgOf(card), index)]);
    expect(drawn).toEqual(plain.map((card) => [card, RANKS.indexOf(rankOf(card)) + 1, 2]));
  });
});

test('each card of our own deck shows its index and its suit, in its colour', () => {
  for (const card of CARDS) {
    const { body } = render(ClearFace, { props: { card } });
    expect([...body.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text)).toEqual([indexOf(card)]);
    const signs = Object.entries(SIGNS).filter(
      ([, { path, ink }]) => body.includes(path) || body.includes(ink),
    );
    expect(signs.map(([suit]) => suit)).toEqual([suitOf(card)]);
  }
});
