"""Opponents that Hard is neither trained nor tuned against, and has no model of."""

from random import Random

from pisti_ai.arena import pupil
from pisti_ai.position import Position
from pisti_rules import RANKS, Card, card_points


def book(position: Position, random: Random) -> Card:
    """Follows every piece of advice."""
    return pupil.play(position, random, pupil.ADVICE)


def bluffer(position: Position, random: Random) -> Card:
    """Plays by the book, but often leaves a pile without points that it could match, to mislead."""
    card = book(position, random)
    cheap = not position.bonus(card) and not any(map(card_points, (*position.pile, card)))
    harmless = [other for other in position.view.hand if not (position.captures(other) or card_points(other))]
    if position.matches(card) and cheap and harmless and random.random() < 0.5:
        return min(harmless, key=position.unseen)
    return card


def tidy(position: Position, random: Random) -> Card:
    """Captures with whatever it can, and otherwise plays its lowest card."""
    return min(position.view.hand, key=lambda card: (not position.captures(card), RANKS.index(card[0])))
