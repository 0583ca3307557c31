"""What a seat can do: play a card, lay one face down as a claim, or answer a claim."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from typing import TypeAlias

from pisti_rules.cards import Card

Move: TypeAlias = str
"""A card, a card with a question mark after it, or an answer.

Others store moves and pass them on unread, and never show one: `view.py` says what is seen of it.
"""

BELIEVE: Move = "believe"
CHALLENGE: Move = "challenge"
ANSWERS = (BELIEVE, CHALLENGE)
_FACE_DOWN = "?"


@dataclass(frozen=True, slots=True)
class Claim:
    ply: int
    """How many cards had been played before the one that was laid face down."""
    challenged: bool | None
    """None until the next seat has answered."""


def awaits_answer(claims: Sequence[Claim]) -> bool:
    return bool(claims) and claims[-1].challenged is None


def ply_due(plays: Sized, claims: Sequence[Claim]) -> int:
    """The ply of the card that is due, or of the claim to answer. With a seat, it names a move."""
    return len(plays) - awaits_answer(claims)


def card_move(card: Card, *, claim: bool) -> Move:
    return card + _FACE_DOWN if claim else card


def card_moves(hand: tuple[Card, ...], *, may_claim: bool) -> tuple[Move, ...]:
    return (*hand, *(card + _FACE_DOWN for card in hand)) if may_claim else hand


def answer_move(*, challenge: bool) -> Move:
    return CHALLENGE if challenge else BELIEVE


def is_claim(move: Move) -> bool:
    return move.endswith(_FACE_DOWN)


def card_of(move: Move) -> Card:
    """Of a move that is not an answer."""
    return move.removesuffix(_FACE_DOWN)
