"""Plays candidate cards out on one guess after another."""

from pisti_ai.fast.belief import PLACES, take_hand
from pisti_ai.fast.guesses import redraw_styles, shuffle_guess
from pisti_ai.fast.jit import Array, Record, copy, inner, kernel
from pisti_ai.fast.match import match_worth
from pisti_ai.fast.model import random_below
from pisti_ai.fast.outlook import outlook
from pisti_ai.fast.playout import WHIMS, finish_packet
from pisti_ai.fast.table import NONE, POINTS, lay, side_of
from pisti_rules import PACKET, PLAYS_PER_DEAL

BATCH = 16
"""Guesses in a batch. Neighbouring guesses are alike, but the means of batches are nearly independent."""
_GUESSES_PER_LINE_UP = 4


@kernel
def explore(beliefs: Array, scratches: Array, slots: Array, results: Array) -> None:
    """Add to `results[batch, way, slot]` the mean outcome, for the seat in turn, of each of `slots`."""
    belief, scratch = beliefs[0], scratches[0]
    seat = belief.history[belief.ply].turn
    for batch in range(len(results)):
        for guess in range(BATCH):
            if guess % _GUESSES_PER_LINE_UP == 0:
                redraw_styles(belief, scratch)
            shuffle_guess(belief, scratch)
            if len(slots):
                _count_holdings(belief)
            whim = random_below(scratch, WHIMS)
            for index in range(len(slots)):
                for way in range(results.shape[1]):
                    table = _guessed_table(belief)
                    lay(table, slots[index], way)
                    if belief.bluff:
                        # Between sound players lies gain nothing, and a third of true claims are doubled.
                        table.pisti, table.jack_pisti = table.pisti * 4 // 3, table.jack_pisti * 4 // 3
                    finish_packet(table, seat, belief.styles, whim, scratch)
                    worth = outlook(table, seat, scratch)
                    if belief.match.target:
                        worth = match_worth(belief.match, table, seat, worth)
                    results[batch, way, slots[index]] += worth / BATCH


@inner
def _count_holdings(belief: Record) -> None:
    now = belief.history[belief.ply]
    for seat in range(now.seats):
        end, counted = belief.packet_start + PACKET * (seat + 1), 0
        for place in range(end - now.held[seat], end):
            rank = belief.guess[place] >> 2
            belief.holdings[seat, rank] += 1 - (counted >> rank & 1)
            counted |= 1 << rank


@inner
def _guessed_table(belief: Record) -> Record:
    table = belief.spare
    copy(table, belief.history[belief.ply])
    for seat in range(table.seats):
        take_hand(table, seat, belief)
    if table.first_capturer != table.turn:
        for place in range(PLAYS_PER_DEAL, PLACES):
            table.closed[belief.guess[place] >> 2] += 1
            table.closed_points += POINTS[belief.guess[place]]
        if table.first_capturer != NONE:
            table.points[side_of(table, table.first_capturer)] += table.closed_points
    if belief.bluff:
        for place in range(PLAYS_PER_DEAL):
            if belief.claimer[place] != NONE:
                table.points[side_of(table, belief.claimer[place])] += POINTS[belief.guess[place]]
                table.points_unplayed -= POINTS[belief.guess[place]]
    return table
