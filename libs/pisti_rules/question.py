"""All that one seat may know. It is also the question of the engine protocol."""

from dataclasses import dataclass

from pisti_rules.cards import Card
from pisti_rules.deal import Deal
from pisti_rules.match import Match
from pisti_rules.moves import Claim, awaits_answer, ply_due
from pisti_rules.options import Rules
from pisti_rules.reputation import Reputation
from pisti_rules.view import closed_cards_seen, plays_seen


@dataclass(frozen=True, slots=True)
class MatchView:
    target: int
    totals: tuple[int, ...]
    """By side, before this deal."""


@dataclass(frozen=True, slots=True)
class SeatView:
    rules: Rules
    dealer: int
    seat: int
    hand: tuple[Card, ...]
    open: Card
    buried: tuple[Card, ...]
    closed: tuple[Card, ...]
    plays: tuple[Card | None, ...]
    """None for a face-down card that this seat has not seen."""
    claims: tuple[Claim, ...] = ()
    bottom: Card | None = None
    match: MatchView | None = None
    reputations: tuple[Reputation, ...] = ()
    """By seat, if the table has played bluff before."""

    @property
    def asked(self) -> bool:
        return awaits_answer(self.claims)

    @property
    def ply(self) -> int:
        return ply_due(self.plays, self.claims)


def seat_view(
    deal: Deal, seat: int, match: Match | None = None, reputations: tuple[Reputation, ...] = ()
) -> SeatView:
    return SeatView(
        rules=deal.rules,
        dealer=deal.dealer,
        seat=seat,
        hand=deal.hands[seat],
        open=deal.open,
        buried=deal.buried,
        closed=closed_cards_seen(deal, seat),
        plays=tuple(plays_seen(deal, seat)),
        claims=deal.claims,
        bottom=deal.bottom,
        match=MatchView(match.target, match.totals) if match and match.target else None,
        reputations=reputations,
    )
