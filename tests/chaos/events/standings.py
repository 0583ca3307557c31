"""The rule that a tournament's standings follow from its records, counted without the club's code."""

from collections import defaultdict
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from pisti_rules import score

MISSED_DECK, CARDS_EACH = -5, 12
ROUNDING = 0.005
"""Of each mean, each deck's score, and a pair's total."""


class Line(NamedTuple):
    score: Fraction
    stood_in: int


def wrong_standings(event):
    view, lines = event.evidence.view, _lines(event)
    if not view:
        return
    decks = event.evidence.plan.rounds * event.evidence.plan.deals
    ranked = [place for place in view.standings if place.rank]
    if sorted(player.id for place in ranked for player in place.players) != sorted(lines):
        yield f"event {event.id} ranks other people than had seats"
        return
    merits = []
    for place in ranked:
        people = [lines[player.id] for player in place.players]
        total = mean(
            sum(line.score for line in own.values()) + Fraction(MISSED_DECK * (decks - len(own)))
            for own in people
        )
        won = max(sum(line.score > 0 for line in own.values()) for own in people)
        stood_in = sum(line.stood_in for own in people for line in own.values())
        if abs(place.score - total) > ROUNDING * (2 * decks + 1) or (place.decks_won, place.stood_in) != (
            won,
            stood_in,
        ):
            yield f"{place} should have {float(total):.2f}, {won} decks won and {stood_in} stood in"
        merits.append((place.score, won, -stood_in / len(people)))
    if [place.rank for place in ranked] != [1 + sum(other > merit for other in merits) for merit in merits]:
        yield f"the ranks of event {event.id} do not follow from its scores"


def _lines(event):
    """By player and deck."""
    lines = defaultdict(dict)
    for deck, played in event.by_deck.items():
        ends = {s.id: event.play.positions(s.id)[-1] for s in played if event.play.positions(s.id)}
        margins = {deal: Fraction(score(end)[0].points - score(end)[1].points) for deal, end in ends.items()}
        for stored in (stored for stored in played if stored.id in margins):
            for seat, person in enumerate(seat.player for seat in stored.seats):
                points = (margins[stored.id] - mean(margins.values())) * (-1) ** seat
                stood_in = sum((stored.record.dealer + 1 + ply) % 4 == seat for ply in stored.stood_in)
                if person:
                    own = min(points, points * Fraction(CARDS_EACH - stood_in, CARDS_EACH))
                    lines[person.id][deck] = Line(own, stood_in)
    return lines
