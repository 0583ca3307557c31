"""What the value network is told: facts about the situation, about each rank and about each card in hand."""

import math

import numpy as np

from pisti_ai.fast.belief import KINDS, RICH_CARDS
from pisti_ai.fast.expert import describe_hands, score_as_expert
from pisti_ai.fast.inference import CARD_OF_KIND, INFERENCE, infer, mixed_odds
from pisti_ai.fast.jit import Array, Record, copy, inner, kernel
from pisti_ai.fast.model import (
    CARD_FEATURES,
    COUNTER,
    EXPERT,
    SITUATION_FEATURES,
    STEADY_RIVAL,
    STYLES,
    WILY_RIVAL,
)
from pisti_ai.fast.table import (
    ACE,
    COVER,
    JACK,
    LEAD,
    MATCHING,
    NONE,
    PLAYED_BEARING,
    POINTS,
    SEATS,
    TOP_BEARING,
    card_lead,
    in_last_packet,
    margin,
    parts_of,
    side_of,
    stake,
)
from pisti_ai.fast.tells import RANK_COUNT, read_hands, seat_after, settle_hands
from pisti_rules import PACKET, PLAYS_PER_DEAL

# The hands are read in four ways, which the network mixes: by tells, as the seats seem and as if they were
# experts; and by inference, for each seat's likely styles and as if they counted.
_BY_TELLS, _AS_EXPERTS, _BY_INFERENCE, _AS_COUNTERS, _READINGS = range(5)
_HAND_FACTS = 4 * (SEATS - 1)
_DEED_FACTS = 13
_COUNT_FACTS = 31
_STYLE_FACTS = 2 * STYLES + 4

_COUNTS = SITUATION_FEATURES
_STYLES = _COUNTS + _COUNT_FACTS
_DEEDS = _STYLES + (SEATS - 1) * _STYLE_FACTS
_HANDS = _DEEDS + SEATS * _DEED_FACTS
SITUATION_FACTS = _HANDS + (_READINGS - 1) * _HAND_FACTS

_MARKS = 15
_CHANCES = _MARKS + 4 * SEATS
RANK_FACTS = _CHANCES + (_READINGS + 1) * (SEATS - 1)
CARD_FACTS = CARD_FEATURES + 3

FACTS = np.dtype(
    [
        ("situation", "f4", SITUATION_FACTS),
        ("ranks", "f4", (RANK_COUNT, RANK_FACTS)),
        ("cards", "f4", (PACKET, CARD_FACTS)),
        ("inference", INFERENCE),
        ("margin", "f4"),  # so far
    ],
    align=True,
)


@kernel
def describe(beliefs: Array, scratches: Array, described: Array) -> None:
    """Fill a zeroed FACTS record."""
    belief, scratch, facts = beliefs[0], scratches[0], described[0]
    table = belief.spare
    copy(table, belief.history[belief.ply])
    facts.margin = margin(table, table.turn)
    if belief.bottom != NONE:
        table.gone[belief.bottom] += 1
    score_as_expert(table, scratch)
    _take_experts_facts(table, scratch, facts)
    _count_cards(belief, table, scratch, facts)
    for steps in range(table.seats):
        _note_deeds(table, steps, scratch, facts)
    _note_reading(table, scratch, _BY_TELLS, facts)
    table.sides, table.careless[table.turn], table.wily[table.turn] = table.seats, 0, 1
    read_hands(table, scratch)
    _note_reading(table, scratch, _AS_EXPERTS, facts)
    infer(belief, table, scratch, facts.inference)
    for steps in range(1, table.seats):
        _note_styles(belief, table, steps, facts)
    for reading in range(_BY_INFERENCE, _READINGS):
        for steps in range(1, table.seats):
            _take_odds(facts.inference, seat_after(table, steps), reading, scratch.shares[steps])
        settle_hands(table, scratch)
        _note_reading(table, scratch, reading, facts)


@inner
def _take_odds(inference: Record, seat: int, reading: int, odds: Array) -> None:
    """By rank, over its unseen kinds."""
    for kind in range(KINDS):
        rank = CARD_OF_KIND[kind] >> 2
        own = (
            inference.odds[seat, COUNTER, kind]
            if reading == _AS_COUNTERS
            else mixed_odds(inference, seat, kind)
        )
        if kind == rank:
            odds[rank] = own
        elif inference.unseen[kind]:
            odds[rank] += (own - odds[rank]) / (inference.unseen[rank] + 1)


@inner
def _note_styles(belief: Record, table: Record, steps: int, facts: Record) -> None:
    seat, inference = seat_after(table, steps), facts.inference
    own, share = (
        facts.situation[_STYLES + (steps - 1) * _STYLE_FACTS :],
        table.held[seat] / max(inference.unseen.sum(), 1),
    )
    for style in range(STYLES):
        own[style] = 2 * belief.style_chances[seat, style]
        own[STYLES + style] = 2 * inference.style_chances[seat, style]
    for rich in range(len(RICH_CARDS)):
        kind, place = RANK_COUNT + rich, 2 * STYLES + 2 * rich
        own[place] = 3 * min(share * inference.unseen[kind] * mixed_odds(inference, seat, kind), 1)
        own[place + 1] = 3 * min(share * inference.unseen[kind] * inference.odds[seat, EXPERT, kind], 1)
    for rank in range(RANK_COUNT):
        chance = share * inference.unseen[rank] * inference.odds[seat, EXPERT, rank]
        facts.ranks[rank, _CHANCES + _READINGS * (SEATS - 1) + steps - 1] = 3 * min(chance, 1)


@inner
def _take_experts_facts(table: Record, scratch: Record, facts: Record) -> None:
    held, best = table.held[table.turn], -1e9
    for fact in range(SITUATION_FEATURES):
        facts.situation[fact] = scratch.situation[fact]
    for slot in range(held):
        best = max(best, scratch.scores[slot])
    for slot in range(held):
        for fact in range(CARD_FEATURES):
            facts.cards[slot, fact] = scratch.card[slot, fact]
        facts.cards[slot, CARD_FEATURES] = (scratch.scores[slot] - best) / 3
        facts.cards[slot, CARD_FEATURES + 1] = math.exp(2 * (scratch.scores[slot] - best))
        facts.cards[slot, CARD_FEATURES + 2] = POINTS[table.hands[table.turn, slot]] > 1


@inner
def _count_cards(belief: Record, table: Record, scratch: Record, facts: Record) -> None:
    seat, counts, unseen = table.turn, facts.situation[_COUNTS:], 0.0
    for rank in range(RANK_COUNT):
        own, left = facts.ranks[rank], int(scratch.unseen[rank])
        own[left] = 1
        own[5] = table.gone[rank] / 2
        own[6] = table.in_pile[rank]
        own[7] = rank == ACE
        own[8] = rank == JACK
        own[9] = rank == table.top
        own[10] = rank == belief.bottom and in_last_packet(table)
        own[11] = rank == belief.bottom
        counts[left] += 0.25
        counts[5] += 0.5 * (left == 1 and table.gone[rank] == 3)
        unseen += left
    for slot in range(table.held[seat]):
        facts.ranks[table.hands[seat, slot] >> 2, 12] += 1
    for place in range(PLAYS_PER_DEAL):
        if belief.claimer[place] != NONE:
            facts.ranks[belief.claimed_rank[place], 13] += 1
    for rich in range(len(RICH_CARDS)):
        counts[29 + rich] = belief.rich_unseen[rich]
        facts.ranks[RICH_CARDS[rich] >> 2, 14] = belief.rich_unseen[rich] * POINTS[RICH_CARDS[rich]] / 2
    side, lead = side_of(table, seat), card_lead(table, side_of(table, seat))
    counts[6 + seat] = 1
    counts[9 + table.held[seat]] = 1
    counts[14] = 10 / (unseen + 3)
    counts[15] = table.ply < PACKET * table.seats
    counts[16] = belief.bluff
    counts[17] = stake(table) / 4
    counts[18] = table.pile_size / 10
    counts[19] = lead / math.sqrt(lead * lead + 3.0 * (PLAYS_PER_DEAL - table.ply + table.pile_size))
    counts[20] = lead / 16
    counts[21] = table.points_unplayed / 8
    counts[22] = table.buried
    counts[23] = table.first_capturer != NONE and side_of(table, table.first_capturer) == side
    counts[24] = table.last_capturer != NONE and side_of(table, table.last_capturer) == side
    counts[25] = table.first_capturer == seat
    counts[26] = table.seats == 2
    counts[27] = table.seats == 3
    counts[28] = table.sides == 4


@inner
def _note_deeds(table: Record, steps: int, scratch: Record, facts: Record) -> None:
    """What a seat has played out of its present hand; and how the others read the thinker's own plays."""
    seat, counts = seat_after(table, steps), facts.situation[_DEEDS + steps * _DEED_FACTS :]
    for held in range(table.held[seat] or PACKET, PACKET):
        deed = table.deeds[seat, held]
        if deed == NONE:
            continue
        act, gone, scores = parts_of(deed)
        stays = act == LEAD or act >= COVER
        counts[(act >= COVER) * 4 + gone if stays else 7 + act] += 1
        counts[11] += stays and scores
        counts[12] += act == COVER
        for rank in range(RANK_COUNT):
            bearing, marks = table.bearings[seat, held, rank], facts.ranks[rank, _MARKS + 4 * steps :]
            marks[0] += bearing == TOP_BEARING
            marks[1] += bearing == PLAYED_BEARING and act == LEAD
            marks[2] += bearing == PLAYED_BEARING and act >= COVER
            if steps:
                marks[3] += bearing == PLAYED_BEARING and act == MATCHING
            else:
                odds = (
                    scratch.model.tells[STEADY_RIVAL, deed, bearing]
                    + scratch.model.tells[WILY_RIVAL, deed, bearing]
                )
                marks[3] += math.log(odds / 2 + 0.1) / 2


@inner
def _note_reading(table: Record, scratch: Record, reading: int, facts: Record) -> None:
    for steps in range(1, SEATS):
        for rank in range(RANK_COUNT):
            facts.ranks[rank, _CHANCES + reading * (SEATS - 1) + steps - 1] = 3 * scratch.chances[steps, rank]
    if reading != _BY_TELLS:
        describe_hands(table, scratch)
        for fact in range(_HAND_FACTS):
            value = scratch.situation[SITUATION_FEATURES - _HAND_FACTS + fact]
            facts.situation[_HANDS + (reading - 1) * _HAND_FACTS + fact] = value
