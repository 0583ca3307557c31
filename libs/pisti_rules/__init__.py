"""The rules of Pişti. Pure: no I/O, clock or randomness."""

from pisti_rules.cards import DECK, JACK, RANKS, SUITS, Card, card_points, takes
from pisti_rules.deal import CLOSED_CARDS, PACKET, PLAYS_PER_DEAL, Capture, Deal, start_deal
from pisti_rules.errors import IllegalPlayError, MalformedError
from pisti_rules.match import Match, next_dealer
from pisti_rules.options import Rules
from pisti_rules.record import DealRecord, commitment, replay
from pisti_rules.scoring import SideScore, captured_cards, score
from pisti_rules.view import SeatView, closed_cards_seen, seat_view

__all__ = [
    "CLOSED_CARDS",
    "DECK",
    "JACK",
    "PACKET",
    "PLAYS_PER_DEAL",
    "RANKS",
    "SUITS",
    "Capture",
    "Card",
    "Deal",
    "DealRecord",
    "IllegalPlayError",
    "MalformedError",
    "Match",
    "Rules",
    "SeatView",
    "SideScore",
    "captured_cards",
    "card_points",
    "closed_cards_seen",
    "commitment",
    "next_dealer",
    "replay",
    "score",
    "seat_view",
    "start_deal",
    "takes",
]
