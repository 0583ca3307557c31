"""Medium weighs the pile and its own hand, and remembers no card that has left the table."""

from random import Random

from pisti_ai.position import Position
from pisti_rules import JACK, SUITS, Card, card_points

POINTS_PER_CARD = 0.2
"""A card's share in the points for most cards."""
JACK_PATIENCE = 0.15
"""What a pile must be worth to draw the jack, for each turn that the jack could still wait."""


def play(position: Position, random: Random) -> Card:
    hand = random.sample(position.view.hand, len(position.view.hand))
    if matching := [card for card in hand if position.matches(card)]:
        return max(matching, key=card_points)

    jacks = [card for card in hand if card[0] == JACK]
    others = [card for card in hand if card[0] != JACK]
    stake = sum(map(card_points, position.pile)) + POINTS_PER_CARD * position.pile_size
    if not others or (jacks and position.pile and stake >= JACK_PATIENCE * len(others) / len(jacks)):
        return jacks[0]

    def danger(card: Card) -> float:
        in_sight = position.held(card) + sum(other[0] == card[0] for other in position.pile)
        loss = stake + card_points(card) + (3 if position.pile else 10)
        return (len(SUITS) - in_sight) * loss - 3 * (position.held(card) > 1)

    return min(others, key=danger)
