"""From a position to the network's facts, and from its outputs to points."""

from typing import NamedTuple

import numpy as np

from pisti_ai.fast.facts import FACTS, describe
from pisti_ai.fast.jit import Array
from pisti_ai.models import value_weights
from pisti_ai.position import Position
from pisti_ai.reading import Reading
from pisti_ai.value.network import ADVANTAGE, BELIEVED, CHALLENGED, DOUBT, LEVEL, NOISE, outputs
from pisti_rules import RANKS

POINTS_PER_OUTPUT = 2
# Variances are exponents of outputs. These are their values for an output of 0, and their limits.
USUAL_DOUBT, USUAL_NOISE, _LEAST, _MOST = 0.05, 1.0, 0.002, 50
_CLAIM_DOUBT = 2
"""How much more doubtful a card's points are when it is laid face down."""


class Inputs(NamedTuple):
    situation: Array
    cards: Array
    margin: float
    """So far. The network predicts what is still to come."""


class Prediction(NamedTuple):
    """Each by way of laying a card, and by place in the hand. Where no claim can be made there is one way."""

    points: Array
    doubts: Array
    """The variance of the network's own error in the points, beyond what all the cards share."""
    noises: Array
    """The same for the search, in one batch of guesses."""


def inputs_of(reading: Reading) -> Inputs:
    described, hand = np.zeros(1, FACTS), reading.position.view.hand
    describe(reading.beliefs, reading.scratches, described)
    facts, ranks = described[0], [RANKS.index(card[0]) for card in hand]
    cards = np.concatenate([facts["cards"][: len(hand)], facts["ranks"][ranks]], axis=1)
    return Inputs(facts["situation"], cards, float(facts["margin"]))


def claim_points(position: Position) -> Array:
    """What the rules add at once to each card's points, if it is believed and if it is challenged."""
    stake, rivals = position.stake, position.view.rules.sides - 1
    true, lie = (0, stake), (stake, -2 * stake / rivals)
    return np.array([true if position.matches(card) else lie for card in position.view.hand]).T


def predict(reading: Reading) -> Prediction:
    situation, cards, margin = inputs_of(reading)
    said = outputs(value_weights(), situation[None], cards[:, None])[:, 0].T.astype(float)
    held = len(cards)
    level = (said[LEVEL].sum() - said[ADVANTAGE].sum()) / held
    points = margin + POINTS_PER_OUTPUT * (level + said[None, ADVANTAGE])
    # Both are learned from the differences between cards.
    doubts, noises = (held > 1) * (
        np.exp(said[[DOUBT, NOISE], None] / 2) * [[[USUAL_DOUBT]], [[USUAL_NOISE]]]
    ).clip(_LEAST, _MOST)
    if not reading.position.stake:
        return Prediction(points, doubts, noises)
    face_down = points + claim_points(reading.position) + POINTS_PER_OUTPUT * said[[BELIEVED, CHALLENGED]]
    doubts = np.vstack([doubts, *[_CLAIM_DOUBT * (doubts + USUAL_DOUBT)] * 2])
    return Prediction(
        np.vstack([points, face_down]), doubts, np.vstack([noises, *[noises + USUAL_NOISE] * 2])
    )
