"""Learns Hard's models from practice deals, starting from random weights.

At every choice each card is played out on the true deal, and the policy moves towards the cards that did
better. The outlook network learns each packet's result from the next one's forecast.
"""

from collections.abc import Callable
from random import Random

import numpy as np

from pisti_ai.fast import habits
from pisti_ai.fast.jit import Array, Record
from pisti_ai.fast.model import CARELESS, COUNTER, EXPERT, FORGETFUL, MODEL, new_scratch
from pisti_ai.fast.practice import CHOICE, FORECAST, PRACTICE_DEAL, practise
from pisti_ai.fast.table import SEATS, TABLE, lay_table, numbers
from pisti_ai.models import SHAPES
from pisti_rules import CLOSED_CARDS, DECK, PACKET, PLAYS_PER_DEAL, Rules, start_deal

BATCH = 96
LEARNING_RATE = 0.008
HABIT_PACE = 3
"""Habit weights are few and large, so they move faster."""
SOFTNESS = 0.15
"""The temperature, in points, of the policies while they learn."""
FIT = 0.02
"""The pull of scores towards outcomes, which keeps rarely chosen cards' scores meaningful."""
OTHER_SHAPES_SHARE = 0.125
"""Other tables start from the partnership model, and get this share of its deals."""
LINE_UPS = {
    (EXPERT, EXPERT): 40,
    (EXPERT, COUNTER): 22,
    (EXPERT, CARELESS): 20,
    (EXPERT, FORGETFUL): 5,
    (COUNTER, COUNTER): 9,
    (FORGETFUL, FORGETFUL): 4,
}


def batches_for(deals: int) -> list[int]:
    """How many batches each of SHAPES gets."""
    return [
        max(1, int(deals * (OTHER_SHAPES_SHARE if shape else 1)) // BATCH) for shape in range(len(SHAPES))
    ]


def train(deals: int, seed: int, on_batch: Callable[[], None]) -> Array:
    """A MODEL record for each of SHAPES, after `deals` deals in partnership and fewer at the other tables."""
    random = Random(seed)
    models = np.repeat(_untrained(seed), len(SHAPES))
    for index, batches in enumerate(batches_for(deals)):
        models[index] = models[0]
        model = models[index : index + 1]
        adam = _Adam(model)
        for batch in range(batches):
            gradient = _gradient(model, *SHAPES[index], random)
            adam.step(gradient, LEARNING_RATE * (1 - batch / batches) ** 1.5)
            on_batch()
    return models


def _untrained(seed: int) -> Array:
    model, random = np.zeros(1, MODEL), np.random.default_rng(seed)
    for name in ("situation_weights", "card_weights", "policy_output", "outlook_weights", "outlook_output"):
        model[name] = random.normal(0, 0.15, model[name].shape)
    weights = model["habit_weights"][0]
    weights[CARELESS:, habits.MATCH] = 40
    weights[CARELESS, habits.JACK_CAPTURE] = 20
    weights[CARELESS, habits.JACK_ON_EMPTY] = -20
    model["temperature"] = SOFTNESS
    return model


class _Adam:
    def __init__(self, model: Array) -> None:
        self._weights = model.view(np.float32)
        self._mean, self._square = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._steps = 0
        pace = np.zeros(1, MODEL)
        pace.view(np.float32)[:] = 1
        pace["habit_weights"] = HABIT_PACE
        self._pace = pace.view(np.float32)

    def step(self, gradient: Array, rate: float) -> None:
        flat = gradient.view(np.float32)
        self._steps += 1
        self._mean += 0.1 * (flat - self._mean)
        self._square += 0.01 * (flat * flat - self._square)
        scale = np.sqrt(self._square / (1 - 0.99**self._steps)) + 1e-8
        self._weights -= rate * self._pace * self._mean / (1 - 0.9**self._steps) / scale


def _gradient(model: Array, seats: int, partners: bool, random: Random) -> Array:
    tables, deals = _shuffle(seats, partners, random)
    choices = np.zeros((BATCH, PLAYS_PER_DEAL), CHOICE)
    forecasts = np.zeros((BATCH, PLAYS_PER_DEAL // (PACKET * seats), SEATS), FORECAST)
    practise(tables, deals, choices, forecasts, new_scratch(model[0], random.getrandbits(64)))

    gradient = np.zeros(1, MODEL)
    made = choices["held"] > 0
    _add_policy(gradient[0], model[0], choices, made & (choices["style"] == EXPERT))
    # Rules of thumb are tuned among their own kind, as people's are, and not against a player who reads them.
    among_equals = made & (deals["styles"][:, :1] == deals["styles"][:, 1:2])
    for style in (FORGETFUL, COUNTER):
        _add_habits(gradient[0], model[0], choices, among_equals & (choices["style"] == style), style)
    _add_outlook(gradient[0], model[0], forecasts[forecasts["made"]])
    return gradient


def _shuffle(seats: int, partners: bool, random: Random) -> tuple[Array, Array]:
    tables, deals = np.zeros(BATCH + 1, TABLE), np.zeros(BATCH, PRACTICE_DEAL)
    decks = np.random.default_rng(random.getrandbits(64)).permuted(np.tile(DECK, (BATCH, 1)), axis=1)
    line_ups = random.choices(list(LINE_UPS), list(LINE_UPS.values()), k=BATCH)
    for number, (deck, line_up) in enumerate(zip(decks.tolist(), line_ups, strict=True)):
        rules = Rules.coffeehouse(seats, partners) if random.random() < 0.25 else Rules(seats, partners)
        deal, side = start_deal(rules, seats - 1, deck), random.randrange(rules.sides)
        lay_table(tables[number], rules, deal.open, len(deal.buried), deal.closed)
        styles = [line_up[rules.side_of(seat) != side] for seat in range(SEATS)]
        deals[number] = numbers(deal.deck[CLOSED_CARDS + 1 :]), styles
    return tables, deals


def _score_gradient(scores: Array, choices: Array, chosen: Array, fit: float) -> Array:
    """The gradient, by each card's score, of the softmax policy's expected loss, with an entropy bonus."""
    in_hand = np.arange(PACKET) < choices["held"][chosen][:, None]
    surprise = (choices["outcomes"][chosen] - scores) * in_hand
    logits = np.where(in_hand, scores / SOFTNESS, -np.inf)
    policy = np.exp(logits - logits.max(axis=1, keepdims=True))
    policy /= policy.sum(axis=1, keepdims=True)
    towards_better = policy * (surprise - (policy * surprise).sum(axis=1, keepdims=True))
    mean = surprise.sum(axis=1, keepdims=True) / in_hand.sum(axis=1, keepdims=True, dtype=np.float32)
    return -(towards_better + fit * (surprise - mean) * in_hand)


def _add_policy(gradient: Record, model: Record, choices: Array, chosen: Array) -> None:
    situation, cards = choices["situation"][chosen], choices["card"][chosen]
    cards = cards.reshape(-1, cards.shape[-1])
    hidden = (cards @ model["card_weights"]).reshape(len(situation), PACKET, -1)
    hidden += (situation @ model["situation_weights"])[:, None]
    hidden = np.maximum(hidden, 0).reshape(len(cards), -1)
    scores = (hidden @ model["policy_output"]).reshape(-1, PACKET)
    by_score = _score_gradient(scores, choices, chosen, FIT).ravel()
    by_hidden = (hidden > 0) * by_score[:, None]
    gradient["policy_output"] = by_score @ hidden
    gradient["card_weights"] = cards.T @ by_hidden * model["policy_output"]
    by_situation = by_hidden.reshape(len(situation), PACKET, -1).sum(axis=1)
    gradient["situation_weights"] = situation.T @ by_situation * model["policy_output"]


def _add_habits(gradient: Record, model: Record, choices: Array, chosen: Array, style: int) -> None:
    facts = choices["habits"][chosen]
    free = ~facts[:, :, habits.MATCH].any(axis=1)
    chosen = chosen.copy()
    chosen[chosen.nonzero()] = free
    facts = facts[free]
    by_score = _score_gradient(facts @ model["habit_weights"][style], choices, chosen, FIT / 4)
    gradient["habit_weights"][style] = np.einsum("cs,csh->h", by_score, facts)


def _add_outlook(gradient: Record, model: Record, forecasts: Array) -> None:
    hidden = np.maximum(forecasts["facts"] @ model["outlook_weights"], 0)
    error = hidden @ model["outlook_output"] - forecasts["outcome"]
    gradient["outlook_output"] = error @ hidden
    by_hidden = (hidden > 0) * error[:, None] * model["outlook_output"]
    gradient["outlook_weights"] = forecasts["facts"].T @ by_hidden
