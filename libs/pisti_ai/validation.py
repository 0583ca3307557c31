"""Refuses a view that no deal can lead to."""

from collections import Counter

from pisti_ai.position import Position, seat_at
from pisti_rules import CLOSED_CARDS, DECK, JACK, PACKET, PLAYS_PER_DEAL, MalformedError, SeatView

_CARDS = frozenset(DECK)


def checked_position(view: SeatView) -> Position:
    """The position of a seat that is in turn. Raises MalformedError, with the cause, for any other view."""
    _check_cards(view)
    _check_turn(view)
    _check_buried(view)
    position = Position.of(view)
    if position.first_capturer != view.seat and view.closed:
        raise MalformedError(f"seat {view.seat} did not make the first capture, so closed must be empty")
    if position.first_capturer == view.seat and len(view.closed) != CLOSED_CARDS:
        raise MalformedError(
            f"seat {view.seat} made the first capture, "
            f"so closed must hold {CLOSED_CARDS} cards, not {len(view.closed)}"
        )
    return position


def _check_cards(view: SeatView) -> None:
    cards = (view.open, *view.hand, *view.closed, *view.plays)
    for card in (*cards, *view.buried):
        if card not in _CARDS:
            raise MalformedError(f"{card[:20]!r} is not a card; write rank then suit, such as TD")
    for group in (cards, view.buried):
        if len(set(group)) < len(group):
            raise MalformedError(f"{Counter(group).most_common(1)[0][0]} appears more than once")
    if view.open[0] == JACK:
        raise MalformedError(f"the open card cannot be {view.open}: a jack there is buried")


def _check_turn(view: SeatView) -> None:
    seats, ply = view.rules.seats, len(view.plays)
    for name, seat in (("dealer", view.dealer), ("seat", view.seat)):
        if not 0 <= seat < seats:
            raise MalformedError(f"{name} must be from 0 to {seats - 1}, not {seat}")
    if ply >= PLAYS_PER_DEAL:
        raise MalformedError(f"the deal is over after {PLAYS_PER_DEAL} plays")
    if seat_at(view, ply) != view.seat:
        raise MalformedError(f"it is the turn of seat {seat_at(view, ply)}, not of seat {view.seat}")
    size = PACKET - ply // seats % PACKET
    if len(view.hand) != size:
        raise MalformedError(f"after {ply} plays the hand must hold {size} cards, not {len(view.hand)}")


def _check_buried(view: SeatView) -> None:
    last_packets = PLAYS_PER_DEAL - PACKET * view.rules.seats
    by_dealer = view.plays[last_packets + view.rules.seats - 1 :: view.rules.seats]
    holds_last_packet = view.seat == view.dealer and len(view.plays) >= last_packets
    shown = {*by_dealer, *(view.hand if holds_last_packet else ())}
    waiting = [card for card in view.buried if card not in shown]
    for card in waiting:
        if card[0] == JACK and (holds_last_packet or card in (*view.hand, *view.closed, *view.plays)):
            raise MalformedError(f"the buried {card} must be in the dealer's last hand")
    for card in view.buried:
        if card[0] != JACK:
            raise MalformedError(f"only jacks are buried, not {card}")
    if len(waiting) > PACKET - len(by_dealer):
        raise MalformedError("the dealer's last hand has no room left for the buried jacks")
