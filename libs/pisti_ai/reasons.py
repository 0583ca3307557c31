"""The one fact about a card that best explains its worth in a position."""

from pisti_ai.position import Position, kind_of, seat_at
from pisti_protocol.advice import Reason
from pisti_rules import JACK, Card, card_points


def reason_for(position: Position, card: Card, *, best: Card) -> Reason:
    """Of the facts that hold, the best card gets one in its favour, and any other its drawback."""
    if bonus := position.bonus(card):
        return Reason(kind="pisti", count=bonus)
    if position.captures(card):
        if card[0] == JACK != best[0]:
            return Reason(kind="spends_jack", count=position.pile_size + 1)
        return Reason(kind="jack_capture" if card[0] == JACK else "capture", count=position.pile_size + 1)
    if card[0] == JACK:
        return Reason(kind="jack_on_empty")
    if position.captures(best):
        return Reason(kind="leaves_pile", count=position.pile_size)
    is_best = kind_of(card) == kind_of(best)
    if is_best and position.pile and any(other[0] == JACK for other in position.view.hand):
        return Reason(kind="keeps_jack", count=position.pile_size)

    unseen, paired = position.unseen(card), position.held(card) > 1
    merits, drawbacks = [], []
    view, dealer_holds = position.view, position.dealer_holds(card)
    next_holds = dealer_holds and seat_at(view, view.ply + 1) == view.dealer
    if not (unseen or dealer_holds):
        merits.append(Reason(kind="rank_held" if paired else "rank_gone"))
    elif card[0] in position.next_passed and not next_holds:
        merits.append(Reason(kind="next_lacks"))
    elif position.bonus_offered(card) and (unseen or next_holds):
        drawbacks.append(Reason(kind="risks_pisti", count=unseen))
    if unseen and paired:
        merits.append(Reason(kind="pair", count=unseen))
    if is_best and (merit := _merit_in_hand(position, card)):
        merits.append(merit)
    if card_points(card):
        drawbacks.append(Reason(kind="gives_points", count=card_points(card)))
    plain = Reason(kind="unseen", count=unseen)
    return [*(merits if is_best else drawbacks), plain][0]


def _merit_in_hand(position: Position, card: Card) -> Reason | None:
    """What speaks for a discard beside the hand's other cards."""
    unseen = position.unseen(card)
    others = {other: position.unseen(other) for other in position.view.hand if other[0] != JACK}
    if min(others.values()) < unseen:
        return Reason(kind="keeps_safer", count=unseen)
    if (kept := max(card_points(other) for other in others if others[other] == unseen)) > card_points(card):
        return Reason(kind="keeps_points", count=kept)
    if max(others.values()) > unseen and not position.dealer_holds(card):
        return Reason(kind="safest", count=unseen)
    return None
