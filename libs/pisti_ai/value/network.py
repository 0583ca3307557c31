"""The network's layers. Training differentiates this same function."""

from collections.abc import Mapping

from pisti_ai.fast.jit import Array

WIDTH, BLOCKS = 128, 3

# What it says of each card. HOLDINGS begins one output for each other seat, which only helps it to learn.
ADVANTAGE, LEVEL, NOISE, DOUBT, BELIEVED, CHALLENGED, HOLDINGS = range(7)
OUTPUTS = HOLDINGS + 3


def outputs(weights: Mapping[str, Array], situations: Array, cards: Array) -> Array:
    """By card, position and output, from facts by position, and by card and position.

    Each card has a row of its own. In every block it also sees the sum of its hand's rows.
    """
    held, positions, _ = cards.shape
    by_card, flat = (held, positions, -1), (held * positions, -1)
    cards = cards.reshape(flat)
    rows = (cards @ weights["cards"]).reshape(by_card) + situations @ weights["situation"]
    for block in range(BLOCKS):
        # Or the products would compound, block by block, until training overflows.
        scaled = rows * (1 + (rows * rows).sum(axis=2, keepdims=True) / WIDTH) ** -0.5
        own = scaled.reshape(flat)
        gates = (own @ weights[f"gates{block}"]).reshape(by_card) + scaled.sum(axis=0) @ weights[
            f"hand{block}"
        ]
        gates = gates.reshape(flat)
        # A product, since much of a card's worth is a chance times a stake.
        hidden = gates * (gates > 0) * (own @ weights[f"factors{block}"])
        rows = rows + (hidden @ weights[f"back{block}"]).reshape(by_card)
    return (rows.reshape(flat) @ weights["outputs"] + cards @ weights["direct"]).reshape(by_card)
