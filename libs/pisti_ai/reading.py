"""One position in the kernels' records, with what the plays so far say of each seat's style."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from pisti_ai.bluff.opponents import hidden_odds
from pisti_ai.fast.belief import BELIEF, RICH_CARDS, replay
from pisti_ai.fast.jit import Record
from pisti_ai.fast.match import DEAL_POINTS
from pisti_ai.fast.model import new_scratch
from pisti_ai.fast.table import BELIEVED, CARDS, CHALLENGED, HIDDEN_CARD, NONE, lay_table, numbers
from pisti_ai.models import SHAPES, WEIGHTS, playout_models
from pisti_ai.position import Position, dealers_cards
from pisti_ai.styles import TEMPERATURE, line_ups
from pisti_rules import PACKET, PLAYS_PER_DEAL, RANKS, Card, MatchView, SeatView

_RICH_CARDS = [CARDS[number] for number in RICH_CARDS]


class Reading:
    """It belongs to one thread."""

    def __init__(
        self,
        position: Position,
        weights: Path = WEIGHTS,
        missed: Sequence[int] = (),
        forgotten: Collection[Card] = (),
    ) -> None:
        """Nothing is concluded from the plies that are `missed`, and `forgotten` cards count as unseen."""
        view, rules, ply = position.view, position.view.rules, len(position.view.plays)
        self.position, self.known = position, _known_places(view)
        self.scratches = new_scratch(playout_models(weights)[SHAPES.index((rules.seats, rules.partners))], 0)
        self.scratches["model"]["temperature"] = TEMPERATURE
        self.beliefs = np.zeros(1, BELIEF)
        belief = self.beliefs[0]
        belief["ply"], belief["packet_start"] = ply, ply - ply % (PACKET * rules.seats)
        belief["guess"][list(self.known)] = numbers(self.known.values())
        waiting = view.bottom in dealers_cards(view) and not view.buried
        belief["bottom"] = RANKS.index(view.bottom[0]) if view.bottom and waiting else NONE
        belief["rich_unseen"] = [card not in (view.open, *self.known.values()) for card in _RICH_CARDS]
        lay_table(belief["history"][0], rules, view.open, len(view.buried), view.closed)
        _note_claims(belief, position)
        if missed or forgotten:
            _note_lapses(belief, view, missed, forgotten)
        if view.match:
            _note_match(belief["match"], view, view.match)
        styles, chances = line_ups(rules.seats, rules.partners, ply % rules.seats)
        belief["line_ups"][: len(styles), : rules.seats] = styles
        belief["line_up_weights"][: len(styles)] = chances
        belief["line_up_count"], belief["evidence"] = len(styles), 1
        replay(self.beliefs, self.scratches)

    @property
    def table(self) -> Record:
        """As it stands now. Only the hand of the seat in turn is true."""
        return self.beliefs[0]["history"][len(self.position.view.plays)]


def _known_places(view: SeatView) -> dict[int, Card]:
    places = _places(view.rules.seats)
    known = {place: card for place, card in zip(places, view.plays, strict=False) if card}
    known.update(enumerate(view.hand, places[len(view.plays)]))
    known.update(enumerate(view.closed, PLAYS_PER_DEAL))
    last_hand = (place for place in reversed(range(PLAYS_PER_DEAL)) if place not in known)
    known.update(dict(zip(last_hand, dealers_cards(view), strict=False)))
    return known


@cache
def _places(seats: int) -> list[int]:
    """By ply: where the played card is in a guess."""
    dealt = PACKET * seats
    return [ply - ply % dealt + ply % seats * PACKET + ply % dealt // seats for ply in range(PLAYS_PER_DEAL)]


def _note_claims(belief: Record, position: Position) -> None:
    seats = position.view.rules.seats
    belief["bluff"], belief["telling"], belief["claimer"] = position.view.rules.bluff, True, NONE
    for chance in position.chances:
        if not chance.claim:
            continue
        ply, place = chance.ply, _places(seats)[chance.ply]
        belief["ways"][ply] = (
            CHALLENGED if chance.claim.challenged else BELIEVED if chance.card else HIDDEN_CARD
        )
        belief["telling"][ply] = chance.claim.challenged
        if not chance.card:
            belief["telling"][ply - ply % (PACKET * seats) + ply % seats : ply : seats] = False
            belief["claimer"][place], belief["claimed_rank"][place] = ply % seats, RANKS.index(chance.rank)
            belief["claim_odds"][place] = hidden_odds(position, chance)


def _note_lapses(belief: Record, view: SeatView, missed: Sequence[int], forgotten: Collection[Card]) -> None:
    belief["telling"][list(missed)], belief["missed"][list(missed)] = False, True
    belief["forgotten"][: len(view.plays)] = [card in forgotten for card in view.plays]
    for card in {view.open, *view.closed}.intersection(forgotten):
        belief["history"][0]["gone" if card == view.open else "closed"][RANKS.index(card[0])] -= 1


def _note_match(record: Record, view: SeatView, match: MatchView) -> None:
    sides = view.rules.sides
    record["target"], record["deal_points"] = match.target, DEAL_POINTS[view.rules.bluff]
    record["totals"][:sides] = np.roll(match.totals, -(view.dealer + 1))
