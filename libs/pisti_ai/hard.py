"""Hard counts the played cards."""

from typing import NamedTuple

from pisti_ai.position import Position
from pisti_rules import JACK, Card, card_points


class Estimate(NamedTuple):
    card: Card
    points: float
    error: float


def warm_up() -> None:
    """Counting needs nothing compiled."""


def play(position: Position, seed: int, effort: float) -> Card:
    return weigh(position, seed)[0].card


def weigh(position: Position, seed: int) -> list[Estimate]:
    stake = sum(map(card_points, position.pile)) + 0.2 * position.pile_size

    def points(card: Card) -> float:
        if position.captures(card):
            return stake + position.bonus(card) + (-1 if card[0] == JACK else 1 + card_points(card))
        if card[0] == JACK:
            return -5
        return -0.1 * position.unseen(card) * (stake + card_points(card) + position.bonus_offered(card))

    return sorted((Estimate(card, points(card), 0) for card in position.view.hand), key=lambda e: -e.points)
