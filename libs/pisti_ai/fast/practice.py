"""Plays practice deals and notes, for every choice, how each card would have turned out."""

import numpy as np

from pisti_ai.fast.jit import Array, Record, inner, kernel
from pisti_ai.fast.model import (
    CARD_FEATURES,
    CARELESS,
    EXPERT,
    HABITS,
    OUTLOOK_FEATURES,
    SITUATION_FEATURES,
    random_below,
    random_fraction,
)
from pisti_ai.fast.outlook import outlook
from pisti_ai.fast.playout import WHIMS, finish_packet, pick, score_hand
from pisti_ai.fast.table import CARELESS_PRIOR, SEATS, deal_packets, margin, play
from pisti_rules import PACKET, PLAYS_PER_DEAL

PRACTICE_DEAL = np.dtype([("cards", "i1", PLAYS_PER_DEAL), ("styles", "i8", SEATS)], align=True)
CHOICE = np.dtype(
    [
        ("held", "i4"),  # 0 where there was nothing to choose
        ("style", "i4"),
        ("situation", "f4", SITUATION_FEATURES),
        ("card", "f4", (PACKET, CARD_FEATURES)),
        ("habits", "f4", (PACKET, HABITS)),
        ("outcomes", "f4", PACKET),
    ]
)
FORECAST = np.dtype([("made", "?"), ("facts", "f4", OUTLOOK_FEATURES), ("outcome", "f4")], align=True)


@kernel
def practise(tables: Array, deals: Array, choices: Array, forecasts: Array, scratches: Array) -> None:
    """Play each deal at its table, filling `choices[deal, ply]` and `forecasts[deal, packet, seat]`.

    `tables` has one spare table at its end, for playouts.
    """
    scratch = scratches[0]
    for number in range(len(deals)):
        table, styles = tables[number], deals[number].styles
        for packet in range(PLAYS_PER_DEAL // (PACKET * table.seats)):
            deal_packets(table, deals[number].cards)
            while table.held[table.turn]:
                if table.held[table.turn] > 1:
                    _try_each_card(tables, number, styles, choices[number, table.ply], scratch)
                style, whim = styles[table.turn], random_below(scratch, WHIMS)
                play(table, pick(table, style, float(scratch.model.temperature[style]), whim, scratch))
            for seat in range(table.seats):
                expected = outlook(table, seat, scratch)
                forecasts[number, packet, seat].outcome += expected
                if table.ply < PLAYS_PER_DEAL:
                    # By now a player has usually seen what kind of opponents it has.
                    knows = random_fraction(scratch) < 0.8
                    careless = styles[(seat + 1) % table.seats] <= CARELESS
                    table.careless[seat] = careless if knows else CARELESS_PRIOR
                    outlook(table, seat, scratch)
                    forecast = forecasts[number, packet + 1, seat]
                    forecast.made, forecast.outcome = styles[seat] == EXPERT, -margin(table, seat)
                    for feature in range(OUTLOOK_FEATURES):
                        forecast.facts[feature] = scratch.outlook[feature]


@inner
def _try_each_card(tables: Array, number: int, styles: Array, choice: Record, scratch: Record) -> None:
    seat, spare = tables[number].turn, len(tables) - 1
    choice.held, choice.style = tables[number].held[seat], styles[seat]
    score_hand(tables[number], styles[seat], scratch)
    for feature in range(SITUATION_FEATURES):
        choice.situation[feature] = scratch.situation[feature]
    for slot in range(choice.held):
        for feature in range(CARD_FEATURES):
            choice.card[slot, feature] = scratch.card[slot, feature]
        for habit in range(HABITS):
            choice.habits[slot, habit] = scratch.habits[slot, habit]
    whim = random_below(scratch, WHIMS)
    for slot in range(choice.held):
        tables[spare] = tables[number]
        play(tables[spare], slot)
        finish_packet(tables[spare], seat, styles, whim, scratch)
        choice.outcomes[slot] = outlook(tables[spare], seat, scratch)
