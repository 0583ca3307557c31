"""What a reader may know of a deal, worked out with none of the views' code."""

import re

from pisti_rules import positions

# A whole word. With \b at its start, the search would take three times as long.
CARD = re.compile(r"[A2-9TJQK](?<!\w.)[CDHS]\b")


def hidden_plies(deal, seat=None):
    """Of the face-down cards that the seat, or else a spectator, has not seen."""
    unseen = (claim.ply for claim in deal.claims if not claim.challenged and not deal.over)
    return {ply for ply in unseen if (deal.dealer + 1 + ply) % deal.rules.seats != seat}


def may_know(deal, seat=None):
    hidden = hidden_plies(deal, seat)
    known = {deal.open, *deal.buried, *(card for ply, card in enumerate(deal.plays) if ply not in hidden)}
    if deal.rules.open_bottom:
        known.add(deal.deck[-1])
    if seat is not None:
        took_first = deal.captures and deal.captures[0].seat == seat
        known |= {*deal.hands[seat], *(deal.closed if took_first else ())}
    return known


def moves_made(deal):
    """Cards and answers, of a deal or of a view of one. It is the place in `every_position`."""
    return len(deal.plays) + sum(claim.challenged is not None for claim in deal.claims)


def every_position(record):
    """The deal before each move and after the last."""
    made = list(positions(record))
    return [*(deal for deal, _ in made), *(deal.play(move) for deal, move in made[-1:])]
