"""A level in the player's seat at a daily deck."""

import pisti_ai
from pisti_protocol.internal.to_bot import TryDeck
from pisti_rules import DealRecord, seat_view, start_deal

SEAT = 0


def play_out(ask: TryDeck) -> DealRecord:
    """The same on every worker. The other seats answer just as they do at a daily table."""
    deal = start_deal(ask.rules, ask.dealer, ask.deck)
    while not deal.over:
        view = seat_view(deal, deal.turn)
        seed = pisti_ai.seed_of(view)
        if deal.turn == SEAT:
            # With the judge's own seed, Hard would share the judge's guesses, as nobody else can.
            deal = deal.play(pisti_ai.choose(view, ask.level, seed=seed ^ 1))
        else:
            deal = deal.play(pisti_ai.choose(view, ask.others, seed=seed))
    return DealRecord(ask.rules, ask.dealer, ask.deck, deal.plays, claims=deal.claims)
