"""Plays that a partner would wince at. Hard makes one only when it is clearly better."""

from pisti_ai.position import Position
from pisti_rules import JACK, Card, card_points

RICH_PILE = 3
"""The points in a pile that anyone would spend a jack on."""
BLUNDER_POINTS, BLUNDER_ERRORS = 0.1, 2
"""What looks like a blunder must lead by so many points, and by so many standard errors."""


def looks_like_blunder(position: Position, card: Card) -> bool:
    return wastes_a_chance(position, card) or _takes_a_needless_risk(position, card)


def wastes_a_chance(position: Position, card: Card) -> bool:
    """To match, or of the jack. Seeing this takes no memory."""
    others = [other for other in position.view.hand if other != card]
    if position.matches(card):
        return False
    if any(map(position.matches, others)):
        return True
    if position.captures(card):
        return False
    if card[0] == JACK:
        return any(other[0] != JACK for other in others)
    return any(map(position.captures, others)) and sum(map(card_points, position.pile)) >= RICH_PILE


def _takes_a_needless_risk(position: Position, card: Card) -> bool:
    if position.captures(card) or card[0] == JACK or _is_safe(position, card):
        return False
    others = [other for other in position.view.hand if other != card and other[0] != JACK]
    if card_points(card) > 1 and any(card_points(other) <= 1 for other in others):
        return True
    return bool(position.bonus_offered(card)) and any(not position.others_may_hold(other) for other in others)


def _is_safe(position: Position, card: Card) -> bool:
    return not position.others_may_hold(card) or card[0] in position.next_passed
