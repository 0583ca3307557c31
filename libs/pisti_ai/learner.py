"""Plays by the value network alone, on only as much of the deal as it has noticed and still remembers.

It does not search, so it also runs where there is NumPy and no Numba.
"""

from hashlib import blake2b
from random import Random
from typing import NamedTuple

from pisti_ai import medium
from pisti_ai.bluff.answering import weigh_answers
from pisti_ai.bluff.claiming import claim_chance, weigh_claims
from pisti_ai.manners import BLUNDER_POINTS, wastes_a_chance
from pisti_ai.position import Position
from pisti_ai.reading import Reading
from pisti_ai.value.prediction import predict
from pisti_rules import Card, Move, answer_move, card_move, card_points

_STRIKING = 2
"""How many times longer a card that scores is remembered."""


class Mind(NamedTuple):
    memory: float
    """The plays after which it has forgotten half of the cards that have left the table."""
    attention: float
    """The share of the others' plays from which it draws conclusions about their hands."""
    bluff_sense: float
    """The share of claims and answers whose odds it works out. At the rest it goes by Medium's habits."""


def play(position: Position, mind: Mind, random: Random) -> Move:
    by_habit = bool(position.stake) and random.random() >= mind.bluff_sense
    if position.view.asked:
        if by_habit:
            return medium.answer(position, random)
        return answer_move(challenge=random.random() < weigh_answers(position).challenge_chance)
    hand, cards = position.view.hand, position.playable
    if len(cards) == 1 and not position.stake:
        return cards[0]
    # Rounded, or the processor's own rounding would choose between cards that are alike.
    ups, *downs = predict(_as_remembered(position, mind)).points.round(3)
    card = max(
        cards, key=lambda card: ups[hand.index(card)] - BLUNDER_POINTS * wastes_a_chance(position, card)
    )
    if by_habit or not position.stake:
        return medium.lay(position, card, random)
    points, best, _ = weigh_claims(position, hand, *downs)
    claims = random.random() < claim_chance(position, hand[best], points[best] - ups[hand.index(card)])
    return card_move(hand[best], claim=True) if claims else card


def forgotten(position: Position, mind: Mind) -> list[Card]:
    """A card that it has forgotten stays so for the rest of the deal."""
    view, now = position.view, len(position.view.plays)
    left = [(card, taken.ply) for taken in position.taken for card in (*taken.pile, taken.card) if card]
    left += [(card, position.taken[0].ply) for card in view.closed]
    return [
        card
        for card, ply in left
        if not mind.memory
        or _lot(position, card)
        > 0.5 ** ((now - ply) / (mind.memory * (_STRIKING if card_points(card) else 1)))
    ]


def _as_remembered(position: Position, mind: Mind) -> Reading:
    seats, now = position.view.rules.seats, len(position.view.plays)
    missed = [ply for ply in range(now) if (now - ply) % seats and _lot(position, ply) >= mind.attention]
    return Reading(position, missed=missed, forgotten=forgotten(position, mind))


def _lot(position: Position, about: Card | int) -> float:
    """From 0 to 1, and the same all through a deal."""
    view = position.view
    digest = blake2b(f"{view.open} {view.dealer} {view.seat} {about}".encode(), digest_size=2).digest()
    return int.from_bytes(digest) / (1 << 16)
