"""How likely a claim is to be true, by the cards alone."""

from math import prod

from pisti_ai.position import Chance, Position, dealers_cards, last_packets
from pisti_rules import DECK, PACKET, SUITS, SeatView, takes

_TRUE_SHARE = 0.7
"""Of believed claims, and so how much of a card of its rank each has probably used up."""
_HELD_BACK = 0.05
"""How much of its chance to hold a rank a seat keeps after passing over it."""


def possible_cards(view: SeatView, chance: Chance) -> int:
    """How many of the cards that this seat has not seen could make the claim true."""
    out_of_reach = dealers_cards(view) if not _is_dealers_last(view, chance) else []
    seen = (view.open, *view.closed, *view.plays, *view.hand, *out_of_reach)
    return len(SUITS) - sum(card[0] == chance.rank for card in seen if card)


def known_to_match(view: SeatView, chance: Chance) -> bool:
    """The seat is the dealer, and has been dealt a card of that rank from under the stock."""
    return _is_dealers_last(view, chance) and any(card[0] == chance.rank for card in dealers_cards(view))


def match_chance(position: Position, chance: Chance) -> float:
    """That another seat held the lone card's rank, on all that this seat knows by now."""
    view = position.view
    if known_to_match(view, chance):
        return 1
    seen = sum(map(bool, view.plays)) + len(view.hand) + len(view.closed) + 1
    holds = _holds(position, chance, possible_cards(view, chance), len(DECK) - seen)
    return holds * _HELD_BACK if _passed_over(view, chance) else holds


def public_match_chance(position: Position, chance: Chance) -> float:
    """The same, as a spectator would have put it at the time."""
    view = position.view
    holds = _holds(position, chance, _public_cards(view, chance), len(DECK) - 1 - chance.ply)
    return holds * _HELD_BACK if _passed_over(view, chance) else holds


def plain_lie_chance(position: Position, chance: Chance) -> float:
    """That the next seat would know a lie for one, by holding every card that could make it true."""
    view = position.view
    cards, places = _public_cards(view, chance), len(DECK) - 1 - chance.ply - cards_held(view, chance.ply)
    held = cards_held(view, chance.ply + 1) if (chance.ply + 1) % (PACKET * view.rules.seats) else 0
    return prod(max(0, held - taken) / max(1, places - taken) for taken in range(cards))


def _holds(position: Position, chance: Chance, cards: float, places: int) -> float:
    others = [
        other
        for other in position.chances
        if other.claim and not other.claim.challenged and other.ply < chance.ply and other.rank == chance.rank
    ]
    cards = max(cards - _TRUE_SHARE * sum(not other.card for other in others), cards * (1 - _TRUE_SHARE))
    held = cards_held(position.view, chance.ply)
    return 1 - prod(max(0, 1 - cards / max(1, places - drawn)) for drawn in range(held))


def _public_cards(view: SeatView, chance: Chance) -> int:
    hidden = {claim.ply for claim in view.claims if not claim.challenged}
    played = [card for ply, card in enumerate(view.plays[: chance.ply]) if ply not in hidden]
    seen = {view.open, *played, *(() if _is_dealers_last(view, chance) else (*view.buried, view.bottom))}
    return len(SUITS) - sum(card[0] == chance.rank for card in seen if card)


def cards_held(view: SeatView, ply: int) -> int:
    return PACKET - ply // view.rules.seats % PACKET


def _is_dealers_last(view: SeatView, chance: Chance) -> bool:
    return chance.seat == view.dealer and chance.ply >= last_packets(view)


def _passed_over(view: SeatView, chance: Chance) -> bool:
    """Whether, out of the same packet, the seat has left a card of that rank lying on top.

    Unlike `Position.next_passed`, this counts taking it with a jack, and leaves out the plies at claims.
    """
    seats, claimed = view.rules.seats, {claim.ply for claim in view.claims}
    first = chance.ply - seats * (PACKET - cards_held(view, chance.ply))
    for ply in range(max(first, 2 + (first - 2) % seats), chance.ply, seats):
        below, top, card = view.plays[ply - 2 : ply + 1]
        lay_open = below and top and not takes(top, below) and not {ply - 1, ply} & claimed
        if lay_open and top and card and top[0] == chance.rank != card[0]:
            return True
    return False
