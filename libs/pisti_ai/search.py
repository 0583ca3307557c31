"""One position, set up for the compiled search."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pisti_ai.fast.belief import BELIEF, PLACES, replay
from pisti_ai.fast.explore import explore
from pisti_ai.fast.jit import Array, Record
from pisti_ai.fast.model import CARELESS, new_scratch
from pisti_ai.fast.table import CARDS, NONE, lay_table, numbers
from pisti_ai.models import model_for
from pisti_ai.styles import TEMPERATURE, line_ups
from pisti_rules import PACKET, PLAYS_PER_DEAL, Card, SeatView

_SETTLING_BATCHES = 2


class Search:
    """Estimates what each card of the hand leads to. It belongs to one thread."""

    def __init__(self, view: SeatView, seed: int) -> None:
        rules, random = view.rules, Random(seed)
        self._hand = view.hand
        self._scratch = new_scratch(model_for(rules.seats, rules.partners), random.getrandbits(64))
        self._scratch["model"]["temperature"] = TEMPERATURE
        self._belief = np.zeros(1, BELIEF)
        belief = self._belief[0]
        lay_table(belief["history"][0], rules, view.open, len(view.buried), view.closed)
        _first_guess(belief, view, random)
        belief["evidence"] = 1
        replay(self._belief, self._scratch)
        _weigh_line_ups(belief, view)
        self.run([], _SETTLING_BATCHES)

    def run(self, cards: Sequence[Card], batches: int) -> Array:
        """Mean final margins by batch and by place in the hand; 0 for a card that is not among `cards`."""
        results = np.zeros((batches, len(self._hand)))
        slots = np.array([self._hand.index(card) for card in cards], np.int64)
        explore(self._belief, self._scratch, slots, results)
        return results


def _first_guess(belief: Record, view: SeatView, random: Random) -> None:
    seats, ply = view.rules.seats, len(view.plays)
    dealt = PACKET * seats
    start = ply - ply % dealt

    def place_of(play: int) -> int:
        return play - play % dealt + play % seats * PACKET + play % dealt // seats

    known = {place_of(play): card for play, card in enumerate(view.plays)}
    known.update(enumerate(view.hand, place_of(ply)))
    known.update(enumerate(view.closed, PLAYS_PER_DEAL))
    waiting = [card for card in view.buried if card not in known.values()]
    known.update(enumerate(waiting, PLAYS_PER_DEAL - len(waiting)))

    placed = {view.open, *known.values()}
    unseen = [card for card in CARDS if card not in placed]
    random.shuffle(unseen)
    stock = range(start + dealt, PLAYS_PER_DEAL)
    unknown = sorted((place for place in range(PLACES) if place not in known), key=stock.__contains__)
    known.update(zip(unknown, unseen, strict=True))

    belief["ply"], belief["packet_start"] = ply, start
    belief["guess"] = numbers(known[place] for place in range(PLACES))
    belief["unknown"][: len(unknown)] = unknown
    belief["unknown_count"] = len(unknown)
    belief["mattering_count"] = sum(place not in stock for place in unknown)
    belief["holder"] = NONE
    have_played = min(ply - start, seats)
    belief["holder"][start : start + PACKET * have_played] = np.arange(have_played).repeat(PACKET)


def _weigh_line_ups(belief: Record, view: SeatView) -> None:
    rules, ply = view.rules, len(view.plays)
    own = ply % rules.seats
    styles, chances = line_ups(rules.seats, rules.partners, own)
    weights = chances * belief["evidence"][np.arange(rules.seats), styles].prod(axis=1)
    weights /= weights.sum()
    belief["line_ups"][: len(styles), : rules.seats] = styles
    belief["line_up_weights"][: len(styles)] = weights
    belief["line_up_count"] = len(styles)
    if belief["packet_start"]:
        careless = weights @ (np.roll(styles, -1, axis=1) <= CARELESS)
        belief["history"]["careless"][belief["packet_start"] : ply + 1, : rules.seats] = careless
