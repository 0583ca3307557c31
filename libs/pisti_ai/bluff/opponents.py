"""What another seat's claims and answers, in this deal and earlier ones, say of its habits."""

import numpy as np

from pisti_ai.bluff import odds
from pisti_ai.fast.jit import Array
from pisti_ai.position import Chance, Position, seat_at
from pisti_rules import Reputation, SeatView

BALANCED_LIES = 0.25
"""The share of lies among claims at which neither answer is better."""

# Kinds of claimer: how often one lies when it cannot match, and how often it lays a true pişti face down.
# The first lies in balance, and its figure stands for an average position.
_LIES = np.array([0.06, 0.004, 0.1, 0.3, 0.6, 0.97])[:, None]
_HIDES = np.array([0.05, 0.95])
_CLAIMERS = np.array([0.36, 0.26, 0.12, 0.08, 0.06, 0.12])[:, None] * np.array([0.2, 0.8])
# Kinds of answerer: how often one challenges a claim that may be true.
_DOUBTS = np.array([0.02, 0.15, 0.37, 0.6, 0.98])
_ANSWERERS = np.array([0.21, 0.15, 0.42, 0.09, 0.13])
_ALIKE = 0.7
"""What another opponent's move counts for, against the seat's own."""


def balanced_lies(match_chance: float) -> float:
    """How often to lie, for want of a match that others expect with this chance."""
    return min(1, BALANCED_LIES / (1 - BALANCED_LIES) * match_chance / max(1 - match_chance, 1e-9))


def lie_chance(position: Position) -> float:
    """That the claim to answer is a lie."""
    view, (*earlier, claim) = position.view, position.chances
    known = _reputation(view, claim.seat)
    evidence = np.log(_CLAIMERS) + known.lied * np.log(_LIES) + known.passed * np.log1p(-_LIES)
    evidence += known.hid * np.log(_HIDES) + known.showed * np.log1p(-_HIDES)
    for chance in earlier:
        if weight := _weight(view, chance.seat, claim.seat):
            evidence += weight * np.log(_likelihood(position, chance))
    kinds, holds = np.exp(evidence - evidence.max()), odds.match_chance(position, claim)
    lie = (1 - holds) * (kinds * _lies(position, claim)).sum()
    return float(lie / (lie + holds * (kinds * _HIDES).sum()))


def doubt_chance(position: Position) -> float:
    """That the next seat challenges a claim which may be true."""
    view = position.view
    answerer = seat_at(view, view.ply + 1)
    known = _reputation(view, answerer)
    evidence = np.log(_ANSWERERS) + known.challenged * np.log(_DOUBTS) + known.believed * np.log1p(-_DOUBTS)
    for chance in position.chances:
        if chance.claim and (weight := _weight(view, seat_at(view, chance.ply + 1), answerer)):
            caught = chance.card and chance.card[0] != chance.rank
            plain = odds.plain_lie_chance(position, chance) if caught else 0
            challenged = plain + (1 - plain) * _DOUBTS
            evidence += weight * np.log(challenged if chance.claim.challenged else 1 - _DOUBTS)
    kinds = np.exp(evidence - evidence.max())
    return float(kinds @ _DOUBTS / kinds.sum())


def hidden_odds(position: Position, chance: Chance) -> float:
    """How many times likelier a believed card is to be each card of the claimed rank than any other."""
    held = odds.public_match_chance(position, chance)
    return 1 / max(balanced_lies(held), 0.02) * odds.cards_held(position.view, chance.ply)


def _lies(position: Position, chance: Chance) -> Array:
    lies = _LIES.copy()
    lies[0] = np.clip(balanced_lies(odds.public_match_chance(position, chance)), _LIES.min(), _LIES.max())
    return lies


def _likelihood(position: Position, chance: Chance) -> Array:
    lies = _lies(position, chance)
    if not chance.card:
        holds = odds.match_chance(position, chance)
        return holds * _HIDES + (1 - holds) * lies
    if chance.card[0] == chance.rank:
        return _HIDES if chance.claim else 1 - _HIDES
    if chance.claim:
        return lies
    # Even a liar passes where everyone knows better.
    return 1 - lies if odds.public_match_chance(position, chance) else 1


def _weight(view: SeatView, seat: int, about: int) -> float:
    """Opponents often play alike, as computers of one level do."""
    if seat == about:
        return 1
    return _ALIKE * (view.rules.side_of(seat) != view.rules.side_of(view.seat))


def _reputation(view: SeatView, seat: int) -> Reputation:
    return view.reputations[seat] if view.reputations else Reputation()
