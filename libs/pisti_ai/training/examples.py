"""Positions from deals among Hard's own styles, each with what a short search makes of it."""

from pathlib import Path
from random import Random

import numpy as np

from pisti_ai import medium
from pisti_ai.fast.explore import BATCH
from pisti_ai.fast.facts import CARD_FACTS, RANK_FACTS, SITUATION_FACTS
from pisti_ai.fast.jit import Array
from pisti_ai.fast.model import EXPERT, STYLES
from pisti_ai.fast.playout import WHIMS
from pisti_ai.fast.practice import pick_in_style
from pisti_ai.fast.table import SEATS
from pisti_ai.models import SHAPES
from pisti_ai.position import Position, one_of_each_kind, place_of_kind
from pisti_ai.reading import Reading
from pisti_ai.search import Search
from pisti_ai.styles import OPPONENT, TEMPERATURE
from pisti_ai.value.prediction import Inputs, claim_points, inputs_of
from pisti_rules import DECK, PACKET, RANKS, Card, Rules, seat_view, start_deal
from pisti_rules.options import JACK_PISTI_POINTS

BLUFF_SHARE, HOUSE_RULE_SHARE, EXPERT_SHARE, MIXED_SHARE = 0.2, 0.25, 0.5, 0.25
"""Of the deals: with bluff; with each other house rule; with experts on one side; with a style each seat."""
SLIPS = (0, 0, 0.02, 0.1)
"""How often a seat plays just any card, as people do."""
CARE = (0.3, 1, 1, 2)
"""Factors on a style's temperature."""
PLAIN_SHARE = 0.25
"""Of the positions with a pişti or with no choice, which are quickly learned."""
BATCHES = 6
"""The search's. Its noise averages out, so many positions are worth more than a few sure ones."""
_SHAPE_TURNS = (0, 1, 0, 2, 0, 3, 0, 0, 1, 0, 2, 0, 3)
"""Of SHAPES: over half of the deals are in partnership."""

EXAMPLE = np.dtype(
    [
        ("held", "i1"),
        ("situation", "f2", SITUATION_FACTS),
        ("cards", "f2", (PACKET, CARD_FACTS + RANK_FACTS)),
        ("points", "f4", PACKET),  # still to come
        ("noises", "f4", (PACKET, PACKET)),  # the variance, over the batches, of two cards' difference
        ("holdings", "f2", (PACKET, SEATS - 1)),  # how often each later seat held the card's rank
        ("may_claim", "?"),
        ("claims", "f4", (PACKET, 2)),  # what it adds, beyond the stake, to be believed and to be challenged
        ("last_packet", "?"),
    ]
)


def examples_of_deal(weights: Path, seed: int, number: int) -> Array:
    random = Random(f"examples:{seed}:{number}")
    rules = _rules(SHAPES[_SHAPE_TURNS[number % len(_SHAPE_TURNS)]], random)
    styles = _styles(rules, random)
    manners = [(random.choice(CARE), random.choice(SLIPS)) for _ in styles]
    deal, examples = start_deal(rules, rules.seats - 1, random.sample(DECK, len(DECK))), []
    while not deal.over:
        position = Position.of(seat_view(deal, deal.turn))
        if deal.asked:
            deal = deal.play(medium.answer(position, random))
            continue
        reading = Reading(position, weights)
        card = _card(reading, styles[deal.turn], *manners[deal.turn], random)
        if len(one_of_each_kind(position.playable)) > 1 or random.random() < PLAIN_SHARE:
            examples.append(example_of(position, inputs_of(reading), *_search(reading, random)))
        deal = deal.play(medium.lay(position, card, random))
    return np.concatenate(examples)


def _rules(shape: tuple[int, bool], random: Random) -> Rules:
    jacks, no_last, bottom = (random.random() < HOUSE_RULE_SHARE for _ in range(3))
    return Rules(*shape, JACK_PISTI_POINTS * jacks, not no_last, bottom, random.random() < BLUFF_SHARE)


def _styles(rules: Rules, random: Random) -> list[int]:
    drawn = random.choices(range(STYLES), list(OPPONENT), k=rules.seats)
    styles = drawn if random.random() < MIXED_SHARE else drawn[:1] * rules.seats
    if random.random() < EXPERT_SHARE:
        side = random.randrange(rules.sides)
        styles = [EXPERT if rules.side_of(seat) == side else style for seat, style in enumerate(styles)]
    return styles


def _card(reading: Reading, style: int, care: float, slips: float, random: Random) -> Card:
    hand = reading.position.view.hand
    tables = reading.beliefs[0]["history"][len(reading.position.view.plays) :]
    if random.random() < slips:
        return random.choice(hand)
    return hand[
        pick_in_style(tables, reading.scratches, style, care * TEMPERATURE[style], random.randrange(WHIMS))
    ]


def _search(reading: Reading, random: Random) -> tuple[Array, Array]:
    """Results by way, batch and place in the hand; and how often each seat held each rank."""
    position, search = reading.position, Search(reading, random.getrandbits(32))
    hand = position.view.hand
    cards = one_of_each_kind(hand)
    slots = [hand.index(cards[place_of_kind(card, cards)]) for card in hand]
    results = search.run_claims(cards, BATCHES) if position.stake else search.run(cards, BATCHES)[None]
    return results[:, :, slots], reading.beliefs[0]["holdings"] / (BATCH * BATCHES)


def example_of(position: Position, inputs: Inputs, results: Array, holdings: Array) -> Array:
    view, examples, means = position.view, np.zeros(1, EXAMPLE), results.mean(axis=1)
    example, held, seats = examples[0], len(view.hand), view.rules.seats
    example["held"], example["last_packet"] = held, position.in_last_packet
    example["situation"], example["cards"][:held] = inputs.situation, inputs.cards
    example["points"][:held] = means[0] - inputs.margin
    example["noises"][:held, :held] = (results[0, :, :, None] - results[0, :, None]).var(axis=0, ddof=1)
    later = [(view.ply + steps) % seats for steps in range(1, seats)]
    example["holdings"][:held, : seats - 1] = holdings[later][
        :, [RANKS.index(card[0]) for card in view.hand]
    ].T
    if position.stake:
        example["may_claim"] = True
        example["claims"][:held] = (means[1:] - means[0] - claim_points(position)).T
    return examples
