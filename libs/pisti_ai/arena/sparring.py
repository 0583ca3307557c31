"""Opponents that Hard is neither trained nor tuned against, and has no model of."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from pisti_ai.arena import pupil
from pisti_ai.bluff import odds
from pisti_ai.position import Position
from pisti_rules import RANKS, Card, Move, answer_move, card_move, card_points


class Habits(NamedTuple):
    lies: float
    """How often it claims for want of a match, unless everyone would know better."""
    doubts: float
    """How often it challenges a claim that may be true."""


def book(position: Position, random: Random) -> Card:
    """Follows every piece of advice."""
    return pupil.play(position, random, pupil.ADVICE)


def bluffer(position: Position, random: Random) -> Card:
    """Plays by the book, but often leaves a pile without points that it could match, to mislead."""
    card = book(position, random)
    cheap = not position.bonus(card) and not any(map(card_points, (*position.pile, card)))
    harmless = [other for other in position.view.hand if not (position.captures(other) or card_points(other))]
    if position.matches(card) and cheap and harmless and random.random() < 0.5:
        return min(harmless, key=position.others_may_hold)
    return card


def tidy(position: Position, random: Random) -> Card:
    """Captures with whatever it can, and otherwise plays its lowest card."""
    return min(position.view.hand, key=lambda card: (not position.captures(card), RANKS.index(card[0])))


def at_bluff(
    play: Callable[[Position, Random], Card], habits: Habits | None, position: Position, random: Random
) -> Move:
    """It challenges every impossible claim. Without habits it doubts no other, and makes none."""
    if position.view.asked:
        possible = odds.possible_cards(position.view, position.chances[-1])
        return answer_move(challenge=not possible or (habits is not None and random.random() < habits.doubts))
    card = play(position, random)
    if not (habits and position.stake):
        return card
    credible = odds.public_match_chance(position, position.chances[-1]) > 0
    return card_move(card, claim=position.matches(card) or (credible and random.random() < habits.lies))
