"""The shapes of what Hard has learned, and of a thinker's scratch space."""

import numpy as np

from pisti_ai.fast.jit import Array, Record, inner
from pisti_rules import PACKET

# The ways of playing that Hard expects at a table. All but EXPERT score a card by a weighted sum of habits.
RANDOM, CARELESS, FORGETFUL, COUNTER, EXPERT = range(5)
STYLES = 5

HABITS = 12
SITUATION_FEATURES = 24
CARD_FEATURES = 18
OUTLOOK_FEATURES = 24
HIDDEN = 48

MODEL = np.dtype(
    [
        ("situation_weights", "f4", (SITUATION_FEATURES, HIDDEN)),
        ("card_weights", "f4", (CARD_FEATURES, HIDDEN)),
        ("policy_output", "f4", HIDDEN),
        ("outlook_weights", "f4", (OUTLOOK_FEATURES, HIDDEN)),
        ("outlook_output", "f4", HIDDEN),
        ("habit_weights", "f4", (EXPERT, HABITS)),
        ("temperature", "f4", STYLES),  # in points: how far a style strays from its best card
    ],
    align=True,
)

SCRATCH = np.dtype(
    [
        ("model", MODEL),  # in the same record, the compiler can tell weights from results, and vectorises
        ("random", "u8"),
        ("situation", "f4", SITUATION_FEATURES),
        ("card", "f4", (PACKET, CARD_FEATURES)),
        ("habits", "f4", (PACKET, HABITS)),
        ("outlook", "f4", OUTLOOK_FEATURES),
        ("hidden", "f4", HIDDEN),
        ("scores", "f4", PACKET),
        ("others", "f4", PACKET),
    ],
    align=True,
)


def new_scratch(model: Record, seed: int) -> Array:
    """An array of one SCRATCH record, for one thread's use."""
    scratch = np.zeros(1, SCRATCH)
    scratch["model"], scratch["random"] = model, seed
    return scratch


@inner
def random_below(scratch: Record, limit: int) -> int:
    """Knuth's 64-bit linear congruential generator; its state is the caller's, so threads cannot mix."""
    scratch.random = scratch.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(scratch.random >> np.uint64(33)) * limit >> 31)


@inner
def random_fraction(scratch: Record) -> float:
    return random_below(scratch, 1 << 30) / (1 << 30)
