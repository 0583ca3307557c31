"""The one fact about a card that best explains its worth in a position."""

from pisti_ai.position import Position
from pisti_protocol.advice import Reason
from pisti_rules import JACK, Card, card_points


def reason_for(position: Position, card: Card, *, recommended: bool) -> Reason:
    """Of the facts that hold, a recommended card gets one in its favour first, and any other its drawback."""
    if bonus := position.bonus(card):
        return Reason(kind="pisti", count=bonus)
    if position.captures(card):
        return Reason(kind="jack_capture" if card[0] == JACK else "capture", count=position.pile_size + 1)
    if card[0] == JACK:
        return Reason(kind="jack_on_empty")

    unseen, paired = position.unseen(card), position.held(card) > 1
    merits, drawbacks = [], []
    if not unseen:
        merits.append(Reason(kind="rank_held" if paired else "rank_gone"))
    elif card[0] in position.next_passed:
        merits.append(Reason(kind="next_lacks"))
    elif position.bonus_offered(card):
        drawbacks.append(Reason(kind="risks_pisti", count=unseen))
    if unseen and paired:
        merits.append(Reason(kind="pair", count=unseen))
    if card_points(card):
        drawbacks.append(Reason(kind="gives_points", count=card_points(card)))
    plain = Reason(kind="unseen", count=unseen)
    return [*merits, plain][0] if recommended else [*drawbacks, *merits, plain][0]
