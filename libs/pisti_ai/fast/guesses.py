"""A Markov chain that swaps the unknown cards about, and so visits each guess as often as it is likely."""

import numpy as np

from pisti_ai.fast.belief import KINDS, RICH_CARDS, chance_of_first_card, take_hand
from pisti_ai.fast.jit import Record, inner
from pisti_ai.fast.model import STYLES, random_below, random_fraction
from pisti_ai.fast.table import CARDS, NONE
from pisti_rules import PACKET

_KIND = np.arange(len(CARDS)) // 4
_KIND[RICH_CARDS] = KINDS - 2, KINDS - 1


@inner
def _hand_key(belief: Record, seat: int) -> int:
    """The same number for all hands of the same kinds, which hold three cards at most."""
    held, end = belief.history[belief.ply].held[seat], belief.packet_start + PACKET * (seat + 1)
    a = _KIND[belief.guess[end - 1]] if held > 0 else 0
    b = _KIND[belief.guess[end - 2]] if held > 1 else 0
    c = _KIND[belief.guess[end - 3]] if held > 2 else 0
    low, high = min(a, b, c), max(a, b, c)
    middle = a + b + c - low - high
    return int(low + middle * (middle + 1) // 2 + high * (high + 1) * (high + 2) // 6)


@inner
def _weigh_hand(belief: Record, seat: int, key: int, style: int, scratch: Record) -> float:
    """The likelihood of the seat's plays in this packet. `key` is that of its guessed hand."""
    if belief.likelihood[seat, key, style] == 0:
        chance = 1.0
        for ply in range(belief.packet_start + seat, belief.ply, belief.history[0].seats):
            if belief.telling[ply]:
                take_hand(belief.history[ply], seat, belief)
                chance *= chance_of_first_card(belief.history[ply], style, scratch)
        belief.likelihood[seat, key, style] = chance
    return float(belief.likelihood[seat, key, style])


@inner
def redraw_styles(belief: Record, scratch: Record) -> None:
    """Draw everyone's style afresh, given the guessed hands."""
    now, total = belief.history[belief.ply], 0.0
    for seat in range(now.seats):
        belief.hand_key[seat] = _hand_key(belief, seat)
        for style in range(STYLES):
            _weigh_hand(belief, seat, belief.hand_key[seat], style, scratch)
    for line_up in range(belief.line_up_count):
        weight = belief.line_up_weights[line_up]
        for seat in range(now.seats):
            weight *= belief.likelihood[seat, belief.hand_key[seat], belief.line_ups[line_up, seat]]
        total += weight
        belief.running_weights[line_up] = total
    drawn, line_up = total * random_fraction(scratch), 0
    while line_up < belief.line_up_count - 1 and belief.running_weights[line_up] < drawn:
        line_up += 1
    for seat in range(now.seats):
        belief.styles[seat] = belief.line_ups[line_up, seat]


@inner
def _claim_odds(belief: Record, place: int, other: int) -> float:
    """How much better the place's claim fits its new card than the one that went to the other place."""
    if belief.claimer[place] == NONE:
        return 1.0
    rank, odds = belief.claimed_rank[place], belief.claim_odds[place]
    new, old = belief.guess[place] >> 2 == rank, belief.guess[other] >> 2 == rank
    return float((odds if new else 1.0) / (odds if old else 1.0))


@inner
def shuffle_guess(belief: Record, scratch: Record) -> None:
    """Offer each unknown card that matters a swap, kept by the Metropolis rule."""
    guess = belief.guess
    for index in range(belief.mattering_count):
        here, there = belief.unknown[index], belief.unknown[random_below(scratch, belief.unknown_count)]
        guess[here], guess[there] = guess[there], guess[here]
        first, second = belief.holder[here], belief.holder[there]
        if first == second and belief.claimer[here] == belief.claimer[there] == NONE:
            continue
        odds = _claim_odds(belief, here, there) * _claim_odds(belief, there, here)
        first_key, key = 0, 0
        for which in range(2):
            seat, first_key = second if which else first, key
            if seat >= 0:
                key, style = _hand_key(belief, seat), belief.styles[seat]
                odds *= _weigh_hand(belief, seat, key, style, scratch)
                odds /= belief.likelihood[seat, belief.hand_key[seat], style]
        if random_fraction(scratch) >= odds:
            guess[here], guess[there] = guess[there], guess[here]
            continue
        if first >= 0:
            belief.hand_key[first] = first_key
        if second >= 0:
            belief.hand_key[second] = key
