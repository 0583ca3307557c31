"""Easy knows the basics: match the top card, or else use a jack."""

from random import Random

from pisti_ai.position import Position
from pisti_rules import JACK, Card


def play(position: Position, random: Random) -> Card:
    hand = position.view.hand
    return random.choice(
        [card for card in hand if position.matches(card)]
        or [card for card in hand if position.captures(card)]
        or [card for card in hand if card[0] != JACK]
        or hand
    )
