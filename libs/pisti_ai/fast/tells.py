"""Where the seat in turn thinks the unseen cards are, cheaply enough to ask at every play of a playout.

Each play multiplies the odds that its seat holds each rank by a learned factor. The odds are then scaled in
turn to the size of each hand and to the cards unseen of each rank, as in Sinkhorn's method.
"""

import numpy as np

from pisti_ai.fast.jit import Array, Record, inner, load, rectify, store, total
from pisti_ai.fast.model import CARELESS_RIVAL, PARTNER, STEADY_RIVAL, STRANGER, WILY_RIVAL
from pisti_ai.fast.table import JACK, NONE, RANK_LANES, SEATS, in_last_packet, side_of
from pisti_rules import PACKET, RANKS

RANK_COUNT = len(RANKS)
_ROUNDS = 2
_SURE = 0.65
_TINY = np.float32(1e-6)
_ONE_RANK = np.eye(RANK_COUNT, RANK_LANES, dtype=np.float32)
_EVERY_RANK = _ONE_RANK.sum(axis=0)
_ROOM_FOR_MORE = np.array([0, 0, 1 / 2, 2 / 3, 3 / 4], np.float32)
"""By the size of a hand: the share of it that is left beside one card."""
PLAIN_RANKS = _EVERY_RANK - _ONE_RANK[JACK]


@inner
def seat_after(table: Record, steps: int) -> int:
    seat = table.turn + steps
    return int(seat - table.seats if seat >= table.seats else seat)


@inner
def repute_of(table: Record, seat: int) -> int:
    careless, wily = table.careless[table.turn], table.wily[table.turn]
    if side_of(table, seat) == side_of(table, table.turn):
        return PARTNER
    if careless > _SURE:
        return CARELESS_RIVAL
    if wily > _SURE:
        return WILY_RIVAL
    return STEADY_RIVAL if 1 - careless - wily > _SURE else STRANGER


@inner
def known_to_hold(table: Record, seat: int, rank: int) -> int:
    """The cards of a rank that everyone saw go to the seat's present hand."""
    return int(table.buried if rank == JACK and seat == table.seats - 1 and in_last_packet(table) else 0)


@inner
def read_hands(table: Record, scratch: Record) -> None:
    """Fill `scratch.chances`, and for cards whose place is unknown `scratch.unseen` and `scratch.shares`."""
    _count_unseen(table, scratch)
    scratch.room[0] = total(load(scratch.unseen, RANK_LANES))
    for steps in range(1, SEATS):
        scratch.room[steps] = 0
        store(scratch.shares[steps], load(_EVERY_RANK, RANK_LANES))
        if steps < table.seats:
            seat = seat_after(table, steps)
            scratch.room[steps] = max(table.held[seat] - known_to_hold(table, seat, JACK), 0)
            scratch.room[0] -= scratch.room[steps]
            _apply_tells(table, seat, scratch.shares[steps], scratch)
    settle_hands(table, scratch)


@inner
def settle_hands(table: Record, scratch: Record) -> None:
    """From odds in `scratch.shares` to shares and chances."""
    _balance(scratch)
    _sum_chances(scratch)
    dealer = table.seats - 1
    if known_to_hold(table, dealer, JACK):
        scratch.chances[dealer - table.turn, JACK] = 1


@inner
def _count_unseen(table: Record, scratch: Record) -> None:
    seat = table.turn
    unseen = load(_EVERY_RANK, RANK_LANES) * 4 - load(table.gone, RANK_LANES)
    if table.first_capturer == seat:
        unseen = unseen - load(table.closed, RANK_LANES)
    for slot in range(table.held[seat]):
        unseen = unseen - load(_ONE_RANK[table.hands[seat, slot] >> 2], RANK_LANES)
    unseen = unseen - load(_ONE_RANK[JACK], RANK_LANES) * (table.buried - known_to_hold(table, seat, JACK))
    store(scratch.unseen, rectify(unseen))


@inner
def _apply_tells(table: Record, seat: int, odds: Array, scratch: Record) -> None:
    repute = repute_of(table, seat)
    for held in range(table.held[seat] or PACKET, PACKET):
        if table.deeds[seat, held] == NONE:
            continue
        factors = scratch.model.tells[repute, table.deeds[seat, held]]
        for rank in range(RANK_COUNT):
            odds[rank] *= factors[np.uint8(table.bearings[seat, held, rank])]


@inner
def _balance(scratch: Record) -> None:
    scale = odds = unseen = load(scratch.unseen, RANK_LANES)
    for _ in range(_ROUNDS):
        odds = unseen * 0 + max(scratch.room[0], _TINY) / (total(scale) + _TINY)
        for steps in range(1, SEATS):
            shares = load(scratch.shares[steps], RANK_LANES)
            shares = shares * (scratch.room[steps] / (total(shares * scale) + _TINY))
            store(scratch.shares[steps], shares)
            odds = odds + shares
        scale = unseen / odds
    for steps in range(1, SEATS):
        store(scratch.shares[steps], load(scratch.shares[steps], RANK_LANES) / odds)


@inner
def _sum_chances(scratch: Record) -> None:
    """Add up the chances that a hand holds the first unseen card of a rank, or else the second, and so on."""
    unseen = load(scratch.unseen, RANK_LANES)
    past_one, past_two = rectify(unseen - 1), rectify(unseen - 2)
    for steps in range(1, SEATS):
        share = load(scratch.shares[steps], RANK_LANES)
        miss = share * -_ROOM_FOR_MORE[int(scratch.room[steps])] + 1
        chance = share * (unseen - past_one + miss * (past_one - past_two + miss * past_two))
        store(scratch.chances[steps], chance - rectify(chance - 1))
