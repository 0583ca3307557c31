"""A judge that only searches, several times as long as Hard does, and so owes nothing to the value network.

It gives puzzles their second opinion. It was also the site's first judge, and a daily board that it began is
finished by it, so its figures for a seed must stay as they are.
"""

import math

import numpy as np

from pisti_ai.fast.jit import Array
from pisti_ai.hard import Estimate
from pisti_ai.manners import BLUNDER_ERRORS, BLUNDER_POINTS, looks_like_blunder
from pisti_ai.position import Position, one_of_each_kind
from pisti_ai.reading import Reading
from pisti_ai.search import Search
from pisti_rules import Card

FEWEST_BATCHES, MOST_BATCHES, SURVEY_BATCHES = 8, 256, 96
DROP_ERRORS = 2.5
"""A card is dropped when it trails by this many standard errors, or one more behind an apparent blunder."""
NEGLIGIBLE = 0.02
"""In points: the choice is not put off for less."""


def weigh(position: Position, seed: int) -> list[Estimate]:
    """As `hard.weigh`. The figures come from fresh guesses, so they do not flatter the chosen card."""
    hand, search = position.view.hand, Search(Reading(position), seed)
    choice = choose(position, search)
    results, best = search.run(hand, SURVEY_BATCHES), hand.index(choice)
    points, errors = results.mean(axis=0), _standard_errors(results - results[:, [best]])
    estimates = [
        Estimate(card, float(min(points[slot], points[best])), float(errors[slot]))
        for slot, card in enumerate(hand)
    ]
    return sorted(estimates, key=lambda each: (each.move != choice, -each.points))


def choose(position: Position, search: Search) -> Card:
    """Drops each card as soon as it clearly trails."""
    hand, cards = position.view.hand, one_of_each_kind(position.playable)
    odd = {card for card in cards if looks_like_blunder(position, card)}
    results = np.zeros((0, len(hand)))
    while len(cards) > 1:
        step = min(max(FEWEST_BATCHES, len(results) // 2), MOST_BATCHES - len(results))
        results = np.vstack([results, search.run(cards, step)])
        outcomes = results[:, [hand.index(card) for card in cards]]
        points = outcomes.mean(axis=0) - [BLUNDER_POINTS * (card in odd) for card in cards]
        order = np.argsort(-points, kind="stable")
        leader = cards[int(order[0])]
        gaps = points[order[0]] - points
        errors = _standard_errors(outcomes - outcomes[:, order[:1]])
        if len(results) == MOST_BATCHES:
            close = [cards[i] for i in order if gaps[i] + BLUNDER_POINTS <= BLUNDER_ERRORS * errors[i]]
            return next((card for card in close if card not in odd), leader) if leader in odd else leader
        # A few batches can miss a rare pişti altogether, and then show too small an error.
        errors = np.hypot(errors, 2 / len(results))
        doubts = (DROP_ERRORS + (leader in odd)) * errors - NEGLIGIBLE
        cards = [cards[i] for i in order if gaps[i] <= max(doubts[i], 0)]
    return cards[0]


def _standard_errors(samples: Array) -> Array:
    return samples.std(axis=0, ddof=1) / math.sqrt(len(samples))
