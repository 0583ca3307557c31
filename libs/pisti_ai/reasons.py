"""The one fact about a card that best explains its worth in a position."""

from pisti_ai.position import Position, kind_of, seat_at
from pisti_protocol.advice import Reason
from pisti_rules import JACK, Card, card_points


def reason_for(position: Position, card: Card, *, best: Card) -> Reason:
    """Of the facts that hold, the best card gets one in its favour, and any other its drawback."""
    if bonus := position.bonus(card):
        return Reason(kind="pisti", count=bonus)
    if card[0] == JACK:
        return _of_a_jack(position, best)
    if position.captures(card):
        return Reason(kind="capture", count=position.pile_size + 1)
    if position.captures(best):
        return Reason(kind="leaves_pile", count=position.pile_size)
    telling = _merit(position, card) if kind_of(card) == kind_of(best) else _drawback(position, card, best)
    return telling or Reason(
        kind="dealer_holds" if position.dealer_holds(card) else "unseen", count=position.unseen(card)
    )


def _of_a_jack(position: Position, best: Card) -> Reason:
    if not position.pile:
        return Reason(kind="jack_on_empty")
    if best[0] != JACK:
        return Reason(kind="spends_jack", count=position.pile_size + 1)
    if points := sum(map(card_points, position.pile)):
        return Reason(kind="jack_takes_points", count=points)
    return Reason(kind="jack_capture", count=position.pile_size + 1)


def _merit(position: Position, card: Card) -> Reason | None:
    if position.pile and any(other[0] == JACK for other in position.view.hand):
        if position.worth_a_jack:
            return Reason(kind="keeps_jack", count=position.pile_size)
        return Reason(kind="pile_lacks_points", count=position.others_may_hold(card))
    if not position.others_may_hold(card):
        return Reason(kind="rank_held" if position.held(card) > 1 else "rank_gone")
    if _next_lacks(position, card):
        return Reason(kind="next_lacks")
    return _merit_in_hand(position, card)


def _merit_in_hand(position: Position, card: Card) -> Reason | None:
    """What speaks for a discard beside the hand's other cards."""
    risk, unseen = position.others_may_hold(card), position.unseen(card)
    others = {
        other: position.others_may_hold(other)
        for other in position.view.hand
        if other[0] != JACK and kind_of(other) != kind_of(card)
    }
    if any(theirs < risk for theirs in others.values()):
        return Reason(kind="keeps_safer", count=unseen)
    kept = max((card_points(other) for other in others if others[other] == risk), default=0)
    if kept > card_points(card):
        return Reason(kind="keeps_points", count=kept)
    # The rest tell how few are unseen, which would leave out the one that the dealer is known to hold.
    if position.dealer_holds(card):
        return None
    if position.held(card) > 1:
        return Reason(kind="pair", count=unseen)
    if not others:
        return None
    return Reason(kind="safest" if min(others.values()) > risk else "as_safe", count=unseen)


def _drawback(position: Position, card: Card, best: Card) -> Reason | None:
    """Where it can be, one that the best card does not share."""
    unseen, points = position.unseen(card), card_points(card)
    riskier = (
        best[0] != JACK
        and position.others_may_hold(card) > position.others_may_hold(best)
        and not _next_lacks(position, card)
    )
    offers_pisti = (
        position.bonus_offered(card)
        and (unseen or _next_holds(position, card))
        and not _next_lacks(position, card)
    )
    if points > card_points(best) and not (riskier and offers_pisti):
        return Reason(kind="gives_points", count=points)
    if offers_pisti:
        return Reason(kind="risks_pisti", count=unseen)
    return Reason(kind="riskier", count=unseen) if riskier and not position.dealer_holds(card) else None


def _next_holds(position: Position, card: Card) -> bool:
    view = position.view
    return bool(position.dealer_holds(card)) and seat_at(view, view.ply + 1) == view.dealer


def _next_lacks(position: Position, card: Card) -> bool:
    return card[0] in position.next_passed and not _next_holds(position, card)
