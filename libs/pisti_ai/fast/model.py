"""The shapes of what Hard has learned, and of a thinker's scratch space."""

import numpy as np

from pisti_ai.fast.jit import Array, Record, inner
from pisti_ai.fast.table import BEARINGS, DEEDS, RANK_LANES, SEATS
from pisti_rules import PACKET

# The ways of playing that Hard expects at a table. All but EXPERT score a card by a weighted sum of habits.
RANDOM, CARELESS, FORGETFUL, COUNTER, EXPERT = range(5)
STYLES = 5

# What one seat takes another for, when it reads that seat's plays.
PARTNER, STRANGER, CARELESS_RIVAL, STEADY_RIVAL, WILY_RIVAL = range(5)
REPUTES = 5

HABITS = 12
SITUATION_FEATURES = 40
CARD_FEATURES = 24
OUTLOOK_FEATURES = 24
HIDDEN = 64
SECOND = 16
OUTLOOK_HIDDEN = 48

MODEL = np.dtype(
    [
        ("situation_weights", "f4", (SITUATION_FEATURES, HIDDEN)),
        ("card_weights", "f4", (CARD_FEATURES, HIDDEN)),
        ("second_weights", "f4", (HIDDEN, SECOND)),
        ("first_output", "f4", HIDDEN),
        ("second_output", "f4", SECOND),
        ("outlook_weights", "f4", (OUTLOOK_FEATURES, OUTLOOK_HIDDEN)),
        ("outlook_output", "f4", OUTLOOK_HIDDEN),
        ("habit_weights", "f4", (EXPERT, HABITS)),
        ("tells", "f4", (REPUTES, DEEDS, BEARINGS)),  # how a play multiplies the odds of holding a rank
        ("temperature", "f4", STYLES),  # in points: how far a style strays from its best card
    ],
    align=True,
)

SCRATCH = np.dtype(
    [
        ("model", MODEL),
        ("random", "u8"),
        ("situation", "f4", SITUATION_FEATURES),
        ("card", "f4", (PACKET, CARD_FEATURES)),
        ("habits", "f4", (PACKET, HABITS)),
        ("outlook", "f4", OUTLOOK_FEATURES),
        ("hidden", "f4", HIDDEN),
        ("scores", "f4", PACKET),
        ("alone", "f8", STYLES),  # how likely a play was, beside the cards that are known
        ("unseen", "f4", RANK_LANES),
        ("room", "f4", SEATS),  # like the next two, by places after the seat in turn; 0 is the stock
        ("shares", "f4", (SEATS, RANK_LANES)),  # the chance that one unseen card of a rank is there
        ("chances", "f4", (SEATS, RANK_LANES)),  # that any is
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
