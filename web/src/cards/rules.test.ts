/** The page's facts about cards and seats, against the rules that the site plays by. */
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import * as cards from './cards';
import { layOut, PACKET } from './layout';
import { orderOf, PARTNERSHIP_SEATS, partnerOf, sameSide, seatOfPly, sideCount, sideOf } from './seats';

const PYTHON = `
import dataclasses, json, random
from pisti_rules import *
from pisti_rules.options import PISTI_POINTS
from pisti_rules.scoring import MOST_CARDS_POINTS

def played(seats, partners, dealer, jacks):
    deck = random.Random(dealer).sample([card for card in DECK if card[0] != JACK], 48)
    for place, suit in zip((3, 51, 51, 51) if jacks else (9, 19, 29, 39), SUITS):
        deck.insert(place, JACK + suit)
    rules = Rules(seats, partners, open_bottom=True)
    deal = first = start_deal(rules, dealer, deck)
    turns = []
    while not deal.over:
        turns.append((deal.turn, deal.hands[deal.turn]))
        deal = deal.play(deal.hands[deal.turn][0])
    laid = {name: getattr(first, name) for name in ("closed", "open", "buried", "bottom")}
    sides = [rules.side_of(seat) for seat in range(seats)]
    return dict(seats=seats, partners=partners, dealer=dealer, deck=deck, laid=laid, turns=turns, sides=sides)

shapes = [(2, False), (3, False), (4, False), (4, True)]
print(json.dumps({
    "facts": dict(RANKS=list(RANKS), SUITS=list(SUITS), CARDS=DECK, PISTI_POINTS=PISTI_POINTS, MOST_CARDS_POINTS=MOST_CARDS_POINTS),
    "packet": PACKET,
    "points": [card_points(card) for card in DECK],
    "takes": [[top for top in DECK if takes(card, top)] for card in DECK],
    "score": [field.name for field in dataclasses.fields(SideScore)],
    "deals": [played(*shape, dealer, jacks=dealer % 2) for shape in shapes for dealer in range(shape[0])],
}))`;

interface Deal {
  seats: number;
  partners: boolean;
  dealer: number;
  deck: string[];
  laid: object;
  turns: [seat: number, hand: string[]][];
  sides: number[];
}

const rules = JSON.parse(execFileSync('../.venv/bin/python', ['-c', PYTHON], { encoding: 'utf8' }));
const deals: Deal[] = rules.deals;
const { CARDS } = cards;

test('the deck and what scores are those of the rules', () => {
  expect({ ...cards }).toMatchObject(rules.facts);
  expect(CARDS.map(cards.pointsOf)).toEqual(rules.points);
  expect(PACKET).toBe(rules.packet);
  const tallies = ['cards', 'pistis', 'points'];
  expect(cards.countLines(true)).toEqual(rules.score.filter((field: string) => !tallies.includes(field)));
});

test('a jack or the same rank takes a pile', () => {
  const takes = CARDS.map((card) => CARDS.filter((top) => cards.isJack(card) || cards.sameRank(card, top)));
  expect(takes).toEqual(rules.takes);
});

test.each(deals)('$seats seats, partners $partners, dealer $dealer: cards, turns and sides', (deal) => {
  const { seats, partners, dealer, deck, laid, turns, sides } = deal;
  const layout = layOut({ deck, dealer, rules: { seats } });
  expect(layout).toMatchObject(laid);
  turns.forEach(([seat, hand], ply) => {
    expect([seatOfPly(dealer, seats, ply), orderOf(seat, dealer, seats)]).toEqual([seat, ply % seats]);
    expect(layout.packet(seat, ply).slice(-hand.length)).toEqual(hand);
  });
  expect(sides.map((_, seat) => sideOf(seat, sideCount(seats, partners)))).toEqual(sides);
  if (!partners) return;
  expect(seats).toBe(PARTNERSHIP_SEATS);
  for (const seat of sides.keys())
    expect([...sides.keys()].filter((other) => other !== seat && sameSide(seat, other, 2))).toEqual([
      partnerOf(seat),
    ]);
});
