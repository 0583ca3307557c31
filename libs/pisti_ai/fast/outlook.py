"""What a deal is worth between two packets, so that a playout can stop there."""

import numpy as np

from pisti_ai.fast.jit import Record, inner, load, rectify, total
from pisti_ai.fast.model import OUTLOOK_FEATURES, OUTLOOK_HIDDEN
from pisti_ai.fast.table import JACK, NONE, card_lead, in_last_packet, margin, side_of, stake
from pisti_rules import CLOSED_CARDS, PACKET, PLAYS_PER_DEAL


@inner
def outlook(table: Record, seat: int, scratch: Record) -> float:
    """The seat's expected margin at the end of the deal; exact once the deal is over."""
    if table.ply == PLAYS_PER_DEAL:
        return margin(table, seat)
    _describe(table, seat, scratch)
    model = scratch.model
    hidden = load(model.outlook_weights[0], OUTLOOK_HIDDEN)
    for feature in range(1, OUTLOOK_FEATURES):
        hidden = hidden + load(model.outlook_weights[feature], OUTLOOK_HIDDEN) * scratch.outlook[feature]
    return margin(table, seat) + float(total(rectify(hidden) * load(model.outlook_output, OUTLOOK_HIDDEN)))


@inner
def _describe(table: Record, seat: int, scratch: Record) -> None:
    facts, side, left = scratch.outlook, side_of(table, seat), PLAYS_PER_DEAL - table.ply
    share = PACKET / (left + CLOSED_CARDS)
    match = share * (4 - table.gone[table.top]) if table.top != NONE else 0.0
    jacks = share * (4 - table.gone[JACK] - table.buried)
    bonus = table.jack_pisti / 10 if table.top == JACK else 1.0
    pile, lead = min(stake(table), 12.0) / 3, card_lead(table, side)
    # Most of what lies on the table helps the side that leads and harms the others.
    sign = 1.0 if side == 0 else -1.0
    facts[0] = 1
    facts[1] = sign
    facts[2] = seat == 1
    facts[3] = seat == table.seats - 1
    facts[4] = left / 16 - 1
    facts[5] = in_last_packet(table)
    facts[6] = sign * (table.top == NONE)
    facts[7] = sign * 3 * match * bonus * (table.pile_size == 1)
    facts[8] = sign * 2 * match
    facts[9] = sign * pile
    facts[10] = sign * pile * match
    facts[11] = sign * pile * jacks
    facts[12] = sign * min(table.pile_size, 16) / 6
    facts[13] = pile
    facts[14] = 2 * jacks
    facts[15] = table.buried * (1.0 if side == side_of(table, table.seats - 1) else -1.0)
    facts[16] = lead / np.sqrt(lead * lead + 3.0 * (left + table.pile_size))
    facts[17] = lead / 16
    facts[18] = table.points_unplayed / 8
    facts[19] = table.careless[seat]
    facts[20] = table.first_capturer != NONE and side_of(table, table.first_capturer) == side
    facts[21] = table.last_capturer != NONE and side_of(table, table.last_capturer) == side
    facts[22] = table.last_card_pisti
    facts[23] = table.top == NONE
