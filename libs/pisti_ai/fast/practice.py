"""Plays practice deals and notes, for every choice, how each card would have turned out."""

import numpy as np

from pisti_ai.fast.jit import Array, Record, copy, inner, kernel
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
from pisti_ai.fast.table import CARELESS_PRIOR, SEATS, WILY_PRIOR, deal_packets, margin, play
from pisti_ai.fast.tells import RANK_COUNT, known_to_hold, repute_of, seat_after
from pisti_rules import PACKET, PLAYS_PER_DEAL

PRACTICE_DEAL = np.dtype(
    [("cards", "i1", PLAYS_PER_DEAL), ("styles", "i8", SEATS), ("learner", "i8")], align=True
)
CHOICE = np.dtype(
    [
        ("held", "i4"),
        ("style", "i4"),
        ("situation", "f4", SITUATION_FEATURES),
        ("card", "f4", (PACKET, CARD_FEATURES)),
        ("habits", "f4", (PACKET, HABITS)),
        ("outcomes", "f4", PACKET),
    ]
)
FORECAST = np.dtype([("made", "?"), ("facts", "f4", OUTLOOK_FEATURES), ("outcome", "f4")], align=True)
FOUND, EXPECTED = range(2)


@kernel
def practise(
    tables: Array, deals: Array, choices: Array, forecasts: Array, tally: Array, scratches: Array
) -> int:
    """Play each deal at its table, and return how many of `choices` its learning style filled.

    It also fills `forecasts[deal, packet, seat]`, and adds to `tally[FOUND]` and `tally[EXPECTED]` the cards
    behind each tell. `tables` has one spare table at its end, for playouts.
    """
    scratch, made = scratches[0], 0
    for number in range(len(deals)):
        table, styles = tables[number], deals[number].styles
        for packet in range(PLAYS_PER_DEAL // (PACKET * table.seats)):
            deal_packets(table, deals[number].cards)
            while table.held[table.turn]:
                style, whim = styles[table.turn], random_below(scratch, WHIMS)
                if table.held[table.turn] > 1 and style == deals[number].learner:
                    _describe_choice(table, style, choices[made], scratch)
                    if style == EXPERT:
                        _check_tells(table, tally, scratch)
                    _try_each_card(tables, number, styles, choices[made], scratch)
                    made += 1
                play(table, pick(table, style, float(scratch.model.temperature[style]), whim, scratch))
            for seat in range(table.seats):
                expected = outlook(table, seat, scratch)
                forecasts[number, packet, seat].outcome += expected
                if table.ply < PLAYS_PER_DEAL:
                    # By now a player has usually seen what kind of opponents it has.
                    knows, rival = random_fraction(scratch) < 0.8, styles[(seat + 1) % table.seats]
                    table.careless[seat] = rival <= CARELESS if knows else CARELESS_PRIOR
                    table.wily[seat] = rival == EXPERT if knows else WILY_PRIOR
                    outlook(table, seat, scratch)
                    forecast = forecasts[number, packet + 1, seat]
                    forecast.made, forecast.outcome = styles[seat] == EXPERT, -margin(table, seat)
                    for feature in range(OUTLOOK_FEATURES):
                        forecast.facts[feature] = scratch.outlook[feature]
    return made


@inner
def _describe_choice(table: Record, style: int, choice: Record, scratch: Record) -> None:
    choice.held, choice.style = table.held[table.turn], style
    score_hand(table, style, scratch)
    for feature in range(SITUATION_FEATURES):
        choice.situation[feature] = scratch.situation[feature]
    for slot in range(choice.held):
        for feature in range(CARD_FEATURES):
            choice.card[slot, feature] = scratch.card[slot, feature]
        for habit in range(HABITS):
            choice.habits[slot, habit] = scratch.habits[slot, habit]


@inner
def _check_tells(table: Record, tally: Array, scratch: Record) -> None:
    for steps in range(1, table.seats):
        seat = seat_after(table, steps)
        repute = repute_of(table, seat)
        for held in range(table.held[seat] or PACKET, PACKET):
            deed = table.deeds[seat, held]
            for slot in range(table.held[seat]):
                tally[FOUND, repute, deed, table.bearings[seat, held, table.hands[seat, slot] >> 2]] += 1
            for rank in range(RANK_COUNT):
                expected = scratch.shares[steps, rank] * scratch.unseen[rank] + known_to_hold(
                    table, seat, rank
                )
                tally[EXPECTED, repute, deed, table.bearings[seat, held, rank]] += expected


@inner
def _try_each_card(tables: Array, number: int, styles: Array, choice: Record, scratch: Record) -> None:
    seat, spare, whim = tables[number].turn, len(tables) - 1, random_below(scratch, WHIMS)
    for slot in range(choice.held):
        copy(tables[spare], tables[number])
        play(tables[spare], slot)
        finish_packet(tables[spare], seat, styles, whim, scratch)
        choice.outcomes[slot] = outlook(tables[spare], seat, scratch)


@kernel
def pick_in_style(tables: Array, scratches: Array, style: int, temperature: float, whim: int) -> int:
    """The slot that the seat in turn at the first table plays."""
    return pick(tables[0], style, temperature, whim, scratches[0])
