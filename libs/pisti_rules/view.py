"""All that one seat may know. It is also the question of the engine protocol."""

from dataclasses import dataclass

from pisti_rules.cards import Card
from pisti_rules.deal import Deal
from pisti_rules.options import Rules


@dataclass(frozen=True, slots=True)
class SeatView:
    rules: Rules
    dealer: int
    seat: int
    hand: tuple[Card, ...]
    open: Card
    buried: tuple[Card, ...]
    closed: tuple[Card, ...]
    plays: tuple[Card, ...]


def closed_cards_seen(deal: Deal, seat: int) -> tuple[Card, ...]:
    """The closed cards for the seat that captured them, and nothing for any other, its partner included."""
    return deal.closed if deal.captures and deal.captures[0].seat == seat else ()


def seat_view(deal: Deal, seat: int) -> SeatView:
    return SeatView(
        rules=deal.rules,
        dealer=deal.dealer,
        seat=seat,
        hand=deal.hands[seat],
        open=deal.open,
        buried=deal.buried,
        closed=closed_cards_seen(deal, seat),
        plays=deal.plays,
    )
