"""Fits the value network to searched positions.

Only the differences between cards decide a play, so it is scored on those. Each counts by how sure it is:
the network learns the search's noise, and its own doubt from what that noise leaves unexplained.
"""

# mypy: disable-error-code="import-untyped"

from collections.abc import Callable, Iterator

import autograd.numpy as traced
import numpy as np
from autograd import grad
from autograd.tracer import getval

from pisti_ai.fast.jit import Array
from pisti_ai.training.examples import BATCHES, EXAMPLE
from pisti_ai.training.optimiser import Soap
from pisti_ai.value import network
from pisti_ai.value.prediction import POINTS_PER_OUTPUT, USUAL_DOUBT, USUAL_NOISE
from pisti_rules import PACKET

EPOCHS, BATCH, LEARNING_RATE, DECAY, WARM_UP_STEPS = 5, 1536, 0.004, 0.05, 50
# What the other outputs count for, beside the differences.
LEVEL_WEIGHT, CLAIM_WEIGHT, HOLDINGS_WEIGHT, NOISE_WEIGHT, DOUBT_WEIGHT = 0.15, 0.3, 30, 0.1, 0.3
LAST_PACKET_WEIGHT = 0.2
"""Of those that do not count by their doubt: the last packet's large errors would drown the rest."""
LEAST_VARIANCE = 0.05


def steps_for(examples: int) -> int:
    return max(1, EPOCHS * examples // BATCH)


def fit(examples: Array, seed: int, on_step: Callable[[], None]) -> dict[str, Array]:
    random, steps = np.random.default_rng(seed), steps_for(len(examples))
    weights = _untrained(random)
    optimisers = {name: Soap(matrix) for name, matrix in weights.items()}
    for step, batch in zip(range(steps), _batches(examples, random), strict=False):
        hands = [batch[batch["held"] == held] for held in range(1, PACKET + 1)]
        gradients = grad(_total_loss)(weights, hands)
        rate = LEARNING_RATE * min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
        for name, optimiser in optimisers.items():
            optimiser.step(gradients[name], rate)
            weights[name] *= 1 - rate * DECAY
        on_step()
    return weights


def _untrained(random: np.random.Generator) -> dict[str, Array]:
    def matrix(rows: int, columns: int, size: float) -> Array:
        return random.normal(0, size / np.sqrt(rows), (rows, columns)).astype(np.float32)

    width, situation, cards = network.WIDTH, EXAMPLE["situation"].shape[0], EXAMPLE["cards"].shape[1]
    weights = {
        "situation": matrix(situation, width, 0.7),
        "cards": matrix(cards, width, 1),
        "outputs": matrix(width, network.OUTPUTS, 0.1),
        "direct": matrix(cards, network.OUTPUTS, 0.01),
    }
    for block in range(network.BLOCKS):
        for name, size in (("gates", 1), ("hand", 0.3), ("factors", 0.5), ("back", 0.3)):
            weights[f"{name}{block}"] = matrix(width, width, size)
    return weights


def _batches(examples: Array, random: np.random.Generator) -> Iterator[Array]:
    while True:
        for drawn in np.array_split(random.permutation(len(examples)), len(examples) // BATCH + 1):
            yield examples.take(drawn)


def _total_loss(weights: dict[str, Array], hands: list[Array]) -> Array:
    return sum(_loss(weights, examples) for examples in hands if len(examples))


def _loss(weights: dict[str, Array], examples: Array) -> Array:
    """The examples' hands are of one size."""
    held = int(examples["held"][0])

    def by_card(name: str) -> Array:
        return examples[name][:, :held].swapaxes(0, 1).astype(np.float32, order="C")

    said = network.outputs(weights, examples["situation"].astype(np.float32), by_card("cards"))
    points, share = by_card("points"), np.where(examples["last_packet"], LAST_PACKET_WEIGHT, 1)
    level = POINTS_PER_OUTPUT * said[..., network.LEVEL].mean(axis=0) - points.mean(axis=0)
    claims = POINTS_PER_OUTPUT * said[..., network.BELIEVED : network.CHALLENGED + 1] - by_card("claims")
    holdings = said[..., network.HOLDINGS :] / 6 - by_card("holdings")
    others = (
        LEVEL_WEIGHT * level**2
        + CLAIM_WEIGHT * examples["may_claim"] * (claims**2).sum(axis=(0, 2))
        + HOLDINGS_WEIGHT * (holdings**2).sum(axis=(0, 2))
    )

    errors = POINTS_PER_OUTPUT * said[..., network.ADVANTAGE] - points
    squares, seen_noises = (errors[:, None] - errors) ** 2, by_card("noises")[..., :held].swapaxes(1, 2)
    noises = _for_pairs(USUAL_NOISE * traced.exp(said[..., network.NOISE] / 2)) + 0.02
    variances = getval(noises) / BATCHES + _for_pairs(USUAL_DOUBT * traced.exp(said[..., network.DOUBT] / 2))
    pairs = (
        squares / (getval(variances) + LEAST_VARIANCE)
        + NOISE_WEIGHT * _surprise(seen_noises, noises)
        + DOUBT_WEIGHT * _surprise(getval(squares), variances)
    )
    # A card is no different from itself, or from one of its kind.
    differ = (seen_noises > 0) | (points[:, None] != points)
    return (share * others).sum() + (differ * pairs).sum() / held


def _for_pairs(variances: Array) -> Array:
    return variances[:, None] + variances


def _surprise(squares: Array, variances: Array) -> Array:
    """Least, on average, where each variance is the mean of its squares."""
    return squares / variances + traced.log(variances)
