"""Positions for the computer players' tests."""

from random import Random

from pisti_ai import choose
from pisti_rules import DECK, Rules, SeatView, seat_view, start_deal

EVERY_TABLE = [
    make(seats, partners)
    for make in (Rules, Rules.coffeehouse)
    for seats, partners in ((4, True), (4, False), (3, False), (2, False))
]


def turns(deals, seed=0):
    """Every unfinished state of some deals, at every kind of table, played partly at random."""
    random = Random(seed)
    for number in range(deals):
        rules = EVERY_TABLE[number % len(EVERY_TABLE)]
        deck = random.sample(DECK, len(DECK))
        # Buried jacks are rare by chance.
        for place, jack in list(zip((3, 51, 50, 49), ("JC", "JD", "JH", "JS"), strict=True))[: number % 5]:
            other = deck.index(jack)
            deck[place], deck[other] = deck[other], deck[place]
        deal = start_deal(rules, random.randrange(rules.seats), deck)
        while not deal.over:
            yield deal
            view = in_turn(deal)
            careless = random.random() < 0.2
            deal = deal.play(random.choice(view.hand) if careless else choose(view, "medium", seed=number))


def in_turn(deal):
    return seat_view(deal, deal.turn)


def position(open_card, plays, hand, closed="", buried="", rules=EVERY_TABLE[0]):
    """The view of the seat in turn when seat 0 led. Cards are written with spaces between."""
    plays, hand, closed, buried = (tuple(cards.split()) for cards in (plays, hand, closed, buried))
    return SeatView(rules, rules.seats - 1, len(plays) % rules.seats, hand, open_card, buried, closed, plays)
