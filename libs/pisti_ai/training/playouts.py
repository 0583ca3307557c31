"""Learns Hard's models from practice deals, starting from random weights.

At every choice each card is played out on the true deal, and the policy moves towards the cards that did
better. The outlook network learns each packet's result from the next one's forecast, and each tell moves
until the hands hold as many cards as it predicts.
"""

from collections import deque
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from pisti_ai.fast import habits
from pisti_ai.fast.jit import Array, Record
from pisti_ai.fast.model import CARELESS, COUNTER, EXPERT, FORGETFUL, MODEL, new_scratch
from pisti_ai.fast.practice import CHOICE, EXPECTED, FORECAST, FOUND, PRACTICE_DEAL, practise
from pisti_ai.fast.table import SEATS, TABLE, lay_table, numbers
from pisti_ai.models import SHAPES
from pisti_ai.training.optimiser import Soap
from pisti_rules import CLOSED_CARDS, DECK, PACKET, PLAYS_PER_DEAL, Rules, start_deal

BATCH = 128
REPLAY_AFTER = 64
"""Choices are dearer to play out than to learn from, so each is used again this many batches later."""
OPENINGS = 4096
"""Deals share this many first piles, which are slow to lay; the other cards are shuffled for each."""
LEARNING_RATE = 0.01
NETWORKS = (
    "situation_weights",
    "card_weights",
    "second_weights",
    "first_output",
    "second_output",
    "outlook_weights",
    "outlook_output",
)
HABIT_PACE = 3
"""Habit weights are few and large, so they move faster."""
TELL_PACE = 6
SOFTNESS = 0.15
"""The temperature, in points, of the policies while they learn."""
PRACTICE_TEMPERATURE = (1, 1, 0.12, 0.08, 0.08)
"""By style, at a table with an expert."""
FIT = 0.02
"""The pull of scores towards outcomes, which keeps rarely chosen cards' scores meaningful."""
OTHER_SHAPES_SHARE = 0.1
"""Other tables start from the partnership model, and get this share of its deals."""
EXPERT_LINE_UPS = {
    (EXPERT, EXPERT): 15,
    (EXPERT, COUNTER): 50,
    (EXPERT, CARELESS): 23,
    (EXPERT, FORGETFUL): 12,
}
# Rules of thumb are tuned among their own kind, as people's are, and not against a player who reads them.
HABIT_LINE_UPS = {(COUNTER, COUNTER): 9, (FORGETFUL, FORGETFUL): 4}
HABIT_DEALS = 16


class _Practice(NamedTuple):
    choices: Array
    forecasts: Array
    tally: Array


def batches_for(deals: int) -> list[int]:
    """How many batches each of SHAPES gets."""
    return [
        max(1, int(deals * (OTHER_SHAPES_SHARE if shape else 1)) // BATCH) for shape in range(len(SHAPES))
    ]


def train(deals: int, seed: int, on_batch: Callable[[], None]) -> Array:
    """A MODEL record for each of SHAPES, after `deals` deals in partnership and fewer at the other tables."""
    random = np.random.default_rng(seed)
    models = np.repeat(_untrained(random), len(SHAPES))
    for index, batches in enumerate(batches_for(deals)):
        models[index] = models[0]
        _learn(models[index], SHAPES[index], batches, random, on_batch)
    return models


def _untrained(random: np.random.Generator) -> Array:
    model = np.zeros(1, MODEL)
    for name in NETWORKS:
        model[name] = random.normal(0, 0.12, model[name].shape)
    weights = model["habit_weights"][0]
    weights[CARELESS:, habits.MATCH] = 40
    weights[CARELESS, habits.JACK_CAPTURE] = 20
    weights[CARELESS, habits.JACK_ON_EMPTY] = -20
    model["tells"] = 1
    return model


def _learn(
    model: Record,
    shape: tuple[int, bool],
    batches: int,
    random: np.random.Generator,
    on_batch: Callable[[], None],
) -> None:
    networks = {name: Soap(model[name]) for name in NETWORKS}
    rules_of_thumb = {style: Soap(model["habit_weights"][style]) for style in (FORGETFUL, COUNTER)}
    usual = np.zeros_like(model["tells"])
    recent: deque[Array] = deque(maxlen=REPLAY_AFTER)

    def descend(gradients: dict[str, Array], rate: float) -> None:
        for name, gradient in gradients.items():
            networks[name].step(gradient, rate)

    for batch in range(batches):
        rate = LEARNING_RATE * (1 - batch / batches) ** 1.5
        model["temperature"] = SOFTNESS
        choices = _practise(model, shape, HABIT_LINE_UPS, HABIT_DEALS, random).choices
        for style, optimiser in rules_of_thumb.items():
            optimiser.step(_habit_gradient(model, choices, style), HABIT_PACE * rate)

        model["temperature"] = PRACTICE_TEMPERATURE
        choices, forecasts, tally = _practise(model, shape, EXPERT_LINE_UPS, BATCH - HABIT_DEALS, random)
        recent.append(choices)
        descend(_policy_gradient(model, choices) | _outlook_gradient(model, forecasts), rate)
        descend(_policy_gradient(model, recent[0]), rate)
        usual += max(0.02, 1 / (batch + 1)) * (tally.mean(axis=0) - usual)
        surprise = np.clip((tally[FOUND] - tally[EXPECTED]) / (usual + 0.5), -5, 5)
        model["tells"] = np.clip(model["tells"] * np.exp(TELL_PACE * rate * surprise), 1e-3, 1e2)
        on_batch()


@cache
def _openings(seats: int, partners: bool) -> tuple[Array, Array]:
    """Tables at the start of a deal, and the cards that each has left to deal."""
    tables, cards = np.zeros(OPENINGS, TABLE), np.zeros((OPENINGS, PLAYS_PER_DEAL), np.int8)
    decks = np.random.default_rng(0).permuted(np.tile(DECK, (OPENINGS, 1)), axis=1)
    for number, deck in enumerate(decks.tolist()):
        rules = Rules(seats, partners) if number % 5 else Rules.coffeehouse(seats, partners)
        deal = start_deal(rules, seats - 1, deck)
        lay_table(tables[number], rules, deal.open, len(deal.buried), deal.closed)
        cards[number] = numbers(deal.deck[CLOSED_CARDS + 1 :])
    return tables, cards


def _shuffle(
    shape: tuple[int, bool], line_ups: dict[tuple[int, int], int], count: int, random: np.random.Generator
) -> tuple[Array, Array]:
    """Deals between the two styles of a line-up, of which the first learns, and a table more than deals."""
    drawn = random.integers(OPENINGS, size=count + 1)
    tables, cards = (each.take(drawn) if each.ndim == 1 else each[drawn] for each in _openings(*shape))
    buried = np.arange(PLAYS_PER_DEAL) >= PLAYS_PER_DEAL - tables["buried"][:, None]
    cards = np.take_along_axis(cards, np.argsort(random.random(cards.shape) + buried), axis=1)

    shares, sides = np.array(list(line_ups.values())), tables["sides"][0]
    pairs = random.choice(np.array(list(line_ups)), count, p=shares / shares.sum())
    own = np.arange(SEATS) % sides == random.integers(sides, size=(count, 1))
    deals = np.zeros(count, PRACTICE_DEAL)
    deals["cards"], deals["learner"] = cards[:count], pairs[:, 0]
    deals["styles"] = np.where(own, pairs[:, :1], pairs[:, 1:])
    return tables, deals


def _practise(
    model: Record,
    shape: tuple[int, bool],
    line_ups: dict[tuple[int, int], int],
    count: int,
    random: np.random.Generator,
) -> _Practice:
    tables, deals = _shuffle(shape, line_ups, count, random)
    choices = np.zeros(count * PLAYS_PER_DEAL, CHOICE)
    forecasts = np.zeros((count, PLAYS_PER_DEAL // (PACKET * shape[0]), SEATS), FORECAST)
    tally = np.zeros((2, *model["tells"].shape), np.float32)
    made = practise(
        tables, deals, choices, forecasts, tally, new_scratch(model, int(random.integers(1 << 63)))
    )
    return _Practice(choices[:made], forecasts[forecasts["made"]], tally)


def _score_gradient(scores: Array, outcomes: Array, in_hand: Array, fit: float) -> Array:
    """The gradient, by each card's score, of the softmax policy's expected loss, with an entropy bonus."""
    surprise = (outcomes - scores) * in_hand
    logits = np.where(in_hand, scores / SOFTNESS, -np.inf)
    # The floor keeps out denormal numbers, which are slow.
    policy = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -20)) * in_hand
    policy /= policy.sum(axis=1, keepdims=True)
    towards_better = policy * (surprise - (policy * surprise).sum(axis=1, keepdims=True))
    mean = surprise.sum(axis=1, keepdims=True) / in_hand.sum(axis=1, keepdims=True, dtype=np.float32)
    return -(towards_better + fit * (surprise - mean) * in_hand)


def _in_hand(choices: Array) -> Array:
    return np.arange(PACKET) < choices["held"][:, None]


def _policy_gradient(model: Record, choices: Array) -> dict[str, Array]:
    in_hand = _in_hand(choices)
    situations, cards = choices["situation"].repeat(choices["held"], axis=0), choices["card"][in_hand]
    first_output, second_output = model["first_output"], model["second_output"]
    first = np.maximum(situations @ model["situation_weights"] + cards @ model["card_weights"], 0)
    second = np.maximum(first @ model["second_weights"], 0)
    scores = np.zeros(in_hand.shape, np.float32)
    scores[in_hand] = first @ first_output + second @ second_output
    by_score = _score_gradient(scores, choices["outcomes"], in_hand, FIT)[in_hand]
    by_second = np.outer(by_score, second_output) * (second > 0)
    by_first = (np.outer(by_score, first_output) + by_second @ model["second_weights"].T) * (first > 0)
    return {
        "situation_weights": situations.T @ by_first,
        "card_weights": cards.T @ by_first,
        "second_weights": first.T @ by_second,
        "first_output": by_score @ first,
        "second_output": by_score @ second,
    }


def _habit_gradient(model: Record, choices: Array, style: int) -> Array:
    choices = choices[(choices["style"] == style) & ~choices["habits"][:, :, habits.MATCH].any(axis=1)]
    scores = choices["habits"] @ model["habit_weights"][style]
    by_score = _score_gradient(scores, choices["outcomes"], _in_hand(choices), FIT / 4)
    return np.einsum("cs,csh->h", by_score, choices["habits"])


def _outlook_gradient(model: Record, forecasts: Array) -> dict[str, Array]:
    hidden = np.maximum(forecasts["facts"] @ model["outlook_weights"], 0)
    error = hidden @ model["outlook_output"] - forecasts["outcome"]
    by_hidden = (hidden > 0) * error[:, None] * model["outlook_output"]
    return {"outlook_weights": forecasts["facts"].T @ by_hidden, "outlook_output": error @ hidden}
