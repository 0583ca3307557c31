"""The learned player: a small network scores each card on what the seat in turn can know."""

import numpy as np

from pisti_ai.fast.habits import copies_held
from pisti_ai.fast.jit import Record, inner
from pisti_ai.fast.model import CARD_FEATURES, HIDDEN, SITUATION_FEATURES
from pisti_ai.fast.table import JACK, NONE, POINTS, card_lead, in_last_packet, side_of, stake
from pisti_rules import CLOSED_CARDS, PLAYS_PER_DEAL

BLUFF = 0.04
"""How much of its usual chance to hold a rank a seat keeps after passing over it."""
_GROUP = 8
"""LLVM vectorises a layer that is summed this many features at a time, but not one summed whole."""


@inner
def score_as_expert(table: Record, scratch: Record) -> None:
    _describe_cards(table, scratch)
    _describe_situation(table, scratch)
    for unit in range(HIDDEN):
        scratch.hidden[unit] = 0
    for first in range(0, SITUATION_FEATURES, _GROUP):
        for unit in range(HIDDEN):
            total = scratch.hidden[unit]
            for step in range(_GROUP):
                weight = scratch.model.situation_weights[first + step, unit]
                total += scratch.situation[first + step] * weight
            scratch.hidden[unit] = total
    for slot in range(table.held[table.turn]):
        score = np.float32(0)
        for unit in range(HIDDEN):
            total = scratch.hidden[unit]
            for feature in range(CARD_FEATURES):
                total += scratch.card[slot, feature] * scratch.model.card_weights[feature, unit]
            score += (total if total > 0 else np.float32(0)) * scratch.model.policy_output[unit]
        scratch.scores[slot] = score


@inner
def _seat_after(table: Record, steps: int) -> int:
    seat = table.turn + steps
    return int(seat - table.seats if seat >= table.seats else seat)


@inner
def _unseen(table: Record, rank: int) -> int:
    peeked = table.closed[rank] if table.first_capturer == table.turn else 0
    return max(0, int(4 - table.gone[rank] - copies_held(table, rank) - peeked))


@inner
def _chances(table: Record, rank: int, unseen: int, scratch: Record) -> None:
    """Set `scratch.others[n]` to the chance that the seat n places on holds the rank."""
    places = float(PLAYS_PER_DEAL - table.ply - table.held[table.turn])
    places += CLOSED_CARDS * (table.first_capturer != table.turn)
    scratch.others[2] = scratch.others[3] = 0
    for steps in range(1, table.seats):
        seat = _seat_after(table, steps)
        room = table.held[seat] * (BLUFF if table.passed[seat] >> rank & 1 else 1.0)
        places += room - table.held[seat]
        scratch.others[steps] = room
    per_place = 1 / max(places, 0.01)
    for steps in range(1, table.seats):
        miss = 1 - scratch.others[steps] * per_place
        scratch.others[steps] = 1 - (
            (miss if unseen > 0 else 1.0) * (miss if unseen > 1 else 1.0) * (miss if unseen > 2 else 1.0)
        )


@inner
def _describe_cards(table: Record, scratch: Record) -> None:
    seat, facts, empty = table.turn, scratch.card, table.top == NONE
    for slot in range(table.held[seat]):
        card = table.hands[seat, slot]
        rank = card >> 2
        unseen = _unseen(table, rank)
        matches, jack = rank == table.top, rank == JACK
        stays = empty or not (matches or jack)
        worth = min(stake(table) + POINTS[card], 9.0) / 3
        _chances(table, rank, unseen * stays, scratch)
        facts[slot, 0] = matches
        facts[slot, 1] = jack and not stays
        facts[slot, 2] = jack and stays
        facts[slot, 3] = POINTS[card] / 2
        facts[slot, 4] = worth * (not stays)
        facts[slot, 5] = copies_held(table, rank) - 1
        facts[slot, 6] = unseen / 2
        facts[slot, 7] = unseen == 0
        facts[slot, 8] = 5 * scratch.others[1] * empty
        for steps in range(1, 4):
            chance = 2 * scratch.others[steps]
            shed = steps < table.seats and table.shed[_seat_after(table, steps)] >> rank & 1
            facts[slot, 6 + 3 * steps] = chance
            facts[slot, 7 + 3 * steps] = chance * worth
            facts[slot, 8 + 3 * steps] = chance * shed


@inner
def _describe_situation(table: Record, scratch: Record) -> None:
    seat, facts = table.turn, scratch.situation
    held, left, last = table.held[seat], PLAYS_PER_DEAL - table.ply, in_last_packet(table)
    lead = card_lead(table, side_of(table, seat))
    safe, exposure, pairs = 0.0, 0.0, 0.0
    for slot in range(held):
        safe += scratch.card[slot, 7]
        exposure += scratch.card[slot, 9]
        pairs += scratch.card[slot, 5]
    facts[0] = 1
    facts[1] = table.top == NONE
    facts[2] = table.pile_size == 1
    facts[3] = min(table.pile_size, 16) / 6
    facts[4] = min(stake(table), 9.0) / 3
    facts[5] = held == 2
    facts[6] = held == 3
    facts[7] = copies_held(table, JACK)
    facts[8] = last
    facts[9] = seat == table.seats - 1
    facts[10] = seat / 3
    facts[11] = 2 * left / (left + lead * lead) - 1
    facts[12] = table.careless[seat]
    facts[13] = table.jack_pisti > 0
    facts[14] = safe / 2
    facts[15] = exposure / held
    facts[16] = pairs / 3
    facts[17] = min(4 * table.points_unplayed / (left + CLOSED_CARDS), 3.0) - 1

    buried = 0 if last and seat == table.seats - 1 else table.buried
    _chances(table, JACK, _unseen(table, JACK) - buried, scratch)
    if last and buried:
        scratch.others[table.seats - 1 - seat] = 1
    for steps in range(1, 4):
        spared = table.spared[_seat_after(table, steps)] if steps < table.seats else 0.0
        facts[16 + 2 * steps] = 2 * scratch.others[steps]
        facts[17 + 2 * steps] = scratch.others[steps] * min(spared, 2.0)
