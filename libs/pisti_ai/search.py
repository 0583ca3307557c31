"""Plays the cards of a hand out on guesses at the unseen cards."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pisti_ai.fast.belief import PLACES
from pisti_ai.fast.explore import explore
from pisti_ai.fast.jit import Array
from pisti_ai.fast.table import CARDS, CHALLENGED, FACE_UP, NONE, numbers
from pisti_ai.reading import Reading
from pisti_rules import PACKET, PLAYS_PER_DEAL, Card

_SETTLING_BATCHES = 2


class Search:
    """It takes over the reading's records."""

    def __init__(self, reading: Reading, seed: int) -> None:
        self._reading, random = reading, Random(seed)
        reading.scratches["random"] = random.getrandbits(64)
        _first_guess(reading, random)
        self.run([], _SETTLING_BATCHES)

    def run(self, cards: Sequence[Card], batches: int) -> Array:
        """Mean final margins by batch and by place in the hand; 0 for a card that is not among `cards`."""
        return self._explore(cards, batches, FACE_UP)[0]

    def run_claims(self, cards: Sequence[Card], batches: int) -> Array:
        """The same three times: face up, believed and challenged."""
        return self._explore(cards, batches, CHALLENGED)

    def _explore(self, cards: Sequence[Card], batches: int, last_way: int) -> Array:
        hand = self._reading.position.view.hand
        results = np.zeros((batches, last_way + 1, len(hand)))
        slots = np.array([hand.index(card) for card in cards], np.int64)
        explore(self._reading.beliefs, self._reading.scratches, slots, results)
        return results.swapaxes(0, 1)


def _first_guess(reading: Reading, random: Random) -> None:
    view, known, belief = reading.position.view, reading.known, reading.beliefs[0]
    seats, start = view.rules.seats, int(belief["packet_start"])
    placed = {view.open, *known.values()}
    unseen = [card for card in CARDS if card not in placed]
    random.shuffle(unseen)
    stock = range(start + PACKET * seats, PLAYS_PER_DEAL)
    unknown = sorted((place for place in range(PLACES) if place not in known), key=stock.__contains__)

    belief["guess"][unknown] = numbers(unseen)
    belief["unknown"][: len(unknown)] = unknown
    belief["unknown_count"] = len(unknown)
    belief["mattering_count"] = sum(place not in stock for place in unknown)
    belief["holder"] = NONE
    have_played = min(len(view.plays) - start, seats)
    belief["holder"][start : start + PACKET * have_played] = np.arange(have_played).repeat(PACKET)
    belief["holder"][belief["claimer"] != NONE] = NONE
