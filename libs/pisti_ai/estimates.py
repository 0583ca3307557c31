"""What each move is thought to lead to: the network's prediction, corrected by searching."""

import numpy as np

from pisti_ai.fast.jit import Array
from pisti_ai.position import one_of_each_kind
from pisti_ai.reading import Reading
from pisti_ai.search import Search
from pisti_ai.value.prediction import predict

_LEVEL_DOUBT = 1.0
"""The variance of an error that all the moves share."""
_LEVEL_DOUBT_IN_MATCH = 1e6
# The network knows nothing of a match. These shares of its bend are added to a card's error, a claim's, and
# the spread of the search.
_CARD_BEND, _CLAIM_BEND, _NOISE_BEND = 0.15, 3, 0.12
_NOISE_BATCHES = 4
"""What the predicted noise counts for beside the noise that is seen: a few batches can miss a rare pişti."""
_SURPRISE = 4
"""A search that contradicts the estimates by more than this many variances is taken to show them wrong."""


class Estimates:
    """A normal distribution over the moves' points, which each search updates as a Kalman filter does.

    Moves are numbered: all of `cards` face up, then in bluff all believed and all challenged.
    """

    def __init__(self, reading: Reading, seed: int) -> None:
        self._reading, self._seed = reading, seed
        self._search: Search | None = None
        hand, match = reading.position.view.hand, reading.beliefs[0]["match"]
        self.cards = one_of_each_kind(hand)
        self._slots = [hand.index(card) for card in self.cards]
        points, doubts, noises = (each[:, self._slots] for each in predict(reading))
        self._slope, level = 1.0, _LEVEL_DOUBT
        if match["target"]:
            self._slope, level, bend = match["slope"], _LEVEL_DOUBT_IN_MATCH, match["bend"]
            doubts[0] += (_CARD_BEND * bend) ** 2 * noises[0]
            doubts[1:] += (_CLAIM_BEND * bend) ** 2
            noises *= 1 + (_NOISE_BEND * bend) ** 2
        self.points: Array = points.ravel()
        self.noises: Array = noises.ravel()
        """The variance that a move adds to a comparison, in one batch of guesses."""
        self._covariance = np.diag(doubts.ravel()) + level
        self.batches = 0

    def doubts_against(self, move: int) -> Array:
        """The variance of each move's distance from that one."""
        own = self._covariance.diagonal()
        return np.maximum(own + own[move] - 2 * self._covariance[move], 0)

    def distrust(self, move: int, variance: float) -> None:
        self._covariance[move, move] += variance

    def search(self, moves: list[int], batches: int) -> None:
        """These are all face up."""
        results = self._ready_search().run([self.cards[move] for move in moves], batches)
        self._update(moves, results[:, [self._slots[move] for move in moves]])

    def search_all(self, batches: int) -> None:
        self.search(list(range(len(self.cards))), batches)

    def search_claims(self, batches: int) -> None:
        results = self._ready_search().run_claims(self.cards, batches)
        self._update(list(range(len(self.points))), np.hstack(results[:, :, self._slots]))

    def _ready_search(self) -> Search:
        self._search = self._search or Search(self._reading, self._seed)
        return self._search

    def _update(self, moves: list[int], results: Array) -> None:
        batches, results = len(results), results / self._slope
        if len(moves) > 1:
            self._correct_noises(moves, results)
        noise = (np.diag(self.noises[moves] + 1e-4) + results.mean(axis=1).var()) / batches
        news, shared = results.mean(axis=0) - self.points[moves], self._covariance[moves]
        weights = np.linalg.inv(shared[:, moves] + noise)
        # The network is sometimes sure and wrong.
        if (surprise := news @ weights @ news / (len(moves) - 1 + _SURPRISE)) > 1:
            self._covariance *= surprise
            shared = self._covariance[moves]
            weights = np.linalg.inv(shared[:, moves] + noise)
        gain = shared.T @ weights
        self.points = self.points + gain @ news
        self._covariance -= gain @ shared
        self.batches += batches

    def _correct_noises(self, moves: list[int], results: Array) -> None:
        seen = (results - results.mean(axis=1, keepdims=True)).var(axis=0, ddof=1).sum() / (len(moves) - 1)
        weight = len(results) / (len(results) + self.batches + _NOISE_BATCHES)
        self.noises[moves] *= 1 + weight * (seen / self.noises[moves].mean() - 1)
