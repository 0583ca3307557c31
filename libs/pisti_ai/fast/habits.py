"""Players who go by rules of thumb: each card's score is a weighted sum of a few plain facts."""

import numpy as np

from pisti_ai.fast.jit import Record, inner
from pisti_ai.fast.model import COUNTER, HABITS
from pisti_ai.fast.table import JACK, NONE, POINTS, stake
from pisti_rules import PACKET, PLAYS_PER_DEAL

MATCH, JACK_ON_EMPTY, JACK_CAPTURE = range(3)


@inner
def copies_held(table: Record, rank: int) -> int:
    copies = 0
    for slot in range(PACKET):
        copies += (slot < table.held[table.turn]) & (table.hands[table.turn, slot] >> 2 == rank)
    return copies


@inner
def score_by_habit(table: Record, style: int, scratch: Record) -> None:
    seat, pile = table.turn, stake(table)
    held = table.held[seat]
    next_held = held if seat + 1 < table.seats else held - 1
    share = next_held / (PLAYS_PER_DEAL + 3 - table.ply - held if style == COUNTER else 30)
    for slot in range(held):
        card = table.hands[seat, slot]
        rank = card >> 2
        facts = scratch.habits
        for habit in range(HABITS):
            facts[slot, habit] = 0
        if rank == table.top:
            facts[slot, MATCH] = 1 + 0.1 * POINTS[card]
        elif rank == JACK and table.top == NONE:
            facts[slot, JACK_ON_EMPTY] = 1
        elif rank == JACK:
            facts[slot, JACK_CAPTURE] = 1
            facts[slot, 3] = pile
            facts[slot, 4] = held - 1
        else:
            copies = copies_held(table, rank)
            unseen = 4 - copies - (table.gone[rank] if style == COUNTER else table.in_pile[rank])
            danger = unseen * share
            facts[slot, 5] = danger * (pile + POINTS[card])
            facts[slot, 6] = 10 * danger * (table.top == NONE)
            facts[slot, 7] = 3 * danger * (table.top != NONE)
            facts[slot, 8] = copies - 1
            facts[slot, 9] = (copies > 1) * (table.top != NONE)
            facts[slot, 10] = unseen * (table.top != NONE)
            facts[slot, 11] = POINTS[card]
        score = np.float32(0)
        for habit in range(HABITS):
            score += facts[slot, habit] * scratch.model.habit_weights[style, habit]
        scratch.scores[slot] = score
