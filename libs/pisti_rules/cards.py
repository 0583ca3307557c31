"""Cards, written as rank then suit: `TD` is the ten of diamonds."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

JACK = "J"
TWO_OF_CLUBS: Card = "2C"
TEN_OF_DIAMONDS: Card = "TD"


def card_points(card: Card) -> int:
    """What the card itself is worth to the side that captures it."""
    return {TWO_OF_CLUBS: 2, TEN_OF_DIAMONDS: 3}.get(card, int(card[0] in "AJ"))


def takes(card: Card, top: Card) -> bool:
    """Whether `card` captures a pile that shows `top`."""
    return card[0] == top[0] or card[0] == JACK
