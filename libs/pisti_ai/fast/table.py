"""The rules again, on a record that is cheap to copy.

A card is `4 * rank + suit`. Seats count from the one that leads, so the dealer is the last.
"""

from collections.abc import Iterable

import numpy as np

from pisti_ai.fast.jit import Array, Record, inner
from pisti_rules import CLOSED_CARDS, PACKET, PLAYS_PER_DEAL, RANKS, SUITS, Card, Rules, card_points
from pisti_rules.options import PISTI_POINTS
from pisti_rules.scoring import MOST_CARDS_POINTS

CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
NUMBER = {card: number for number, card in enumerate(CARDS)}
POINTS = np.array([card_points(card) for card in CARDS], np.int64)
ACE, JACK = RANKS.index("A"), RANKS.index("J")
NONE = -1
SEATS = 4
RANK_LANES = 16
"""The ranks, padded to fill vector registers."""
# How a card is laid. A hidden card is a believed one that the thinker has not seen.
FACE_UP, BELIEVED, CHALLENGED, HIDDEN_CARD = range(4)

CARD_WORTH = 0.17
"""Roughly what one more card adds to the chance of the points for most cards."""
ALL_POINTS = int(POINTS.sum())
CLOSED_WORTH = CLOSED_CARDS * float(POINTS.mean())
CARELESS_PRIOR = 0.3
WILY_PRIOR = 0.25

# A play is one of DEEDS, and bears on each rank in one of BEARINGS: a plain rank by how many of it were gone.
ACE_BEARING, JACK_BEARING, TOP_BEARING, PLAYED_BEARING, BEARINGS = 4, 8, 9, 10, 11
LEAD, MATCHING, JACK_CAPTURE, JACK_LEAD, COVER, DISCARD, _ACTS = 0, 1, 2, 3, 4, 5, 9
DEEDS = _ACTS * 4 * 2 * (PACKET - 1)

TABLE = np.dtype(
    [
        ("seats", "i8"),
        ("sides", "i8"),
        ("pisti", "i8"),  # points, like the next
        ("jack_pisti", "i8"),
        ("last_card_pisti", "i8"),
        ("ply", "i8"),
        ("turn", "i8"),
        ("top", "i8"),  # a rank, or NONE
        ("pile_size", "i8"),  # with the closed cards
        ("pile_points", "i8"),  # without them
        ("points_unplayed", "i8"),
        ("buried", "i8"),  # buried jacks still to be played
        ("first_capturer", "i8"),
        ("last_capturer", "i8"),
        ("closed_points", "i8"),
        ("points", "i2", SEATS),  # by side
        ("cards", "i2", SEATS),  # by side
        ("passed", "i2", SEATS),  # by seat, in this packet: a bit for each rank that it did not match
        ("shed", "i2", SEATS),  # likewise, each rank that it laid down
        ("deeds", "i2", (SEATS, PACKET)),  # likewise, each play by the cards left in hand, or NONE
        ("bearings", "i1", (SEATS, PACKET, RANK_LANES)),
        ("careless", "f4", SEATS),  # how likely each seat thinks its opponents are careless
        ("wily", "f4", SEATS),  # or that they are experts
        ("held", "i1", SEATS),
        ("hands", "i1", (SEATS, PACKET)),
        ("gone", "i1", RANK_LANES),  # by rank, like the next two
        ("in_pile", "i1", RANK_LANES),
        ("closed", "i1", RANK_LANES),
    ],
    align=True,
)


def numbers(cards: Iterable[Card]) -> Array:
    return np.array([NUMBER[card] for card in cards], np.int8)


def lay_table(table: Record, rules: Rules, open_card: Card, buried: int, closed: Iterable[Card]) -> None:
    """Set a zeroed table to the start of a deal, with no hand dealt yet."""
    rank, points = RANKS.index(open_card[0]), card_points(open_card)
    table["seats"], table["sides"] = rules.seats, rules.sides
    table["jack_pisti"], table["last_card_pisti"] = rules.jack_pisti, rules.last_card_pisti
    table["pisti"] = PISTI_POINTS
    table["top"], table["pile_size"], table["pile_points"] = rank, CLOSED_CARDS + 1, points
    table["points_unplayed"] = ALL_POINTS - points
    table["buried"] = buried
    table["first_capturer"] = table["last_capturer"] = NONE
    table["careless"], table["wily"] = CARELESS_PRIOR, WILY_PRIOR
    table["gone"][rank] = table["in_pile"][rank] = 1
    for card in closed:
        table["closed"][RANKS.index(card[0])] += 1
        table["closed_points"] += card_points(card)


@inner
def deal_packets(table: Record, cards: Array) -> None:
    """Fill the hands from `cards`, which lists all 48 in the order of dealing."""
    for seat in range(table.seats):
        table.held[seat] = PACKET
        table.passed[seat] = table.shed[seat] = 0
        for slot in range(PACKET):
            table.hands[seat, slot] = cards[table.ply + PACKET * seat + slot]


@inner
def side_of(table: Record, seat: int) -> int:
    return int(seat - table.sides if seat >= table.sides else seat)


@inner
def in_last_packet(table: Record) -> bool:
    return bool(table.ply >= PLAYS_PER_DEAL - PACKET * table.seats)


@inner
def stake(table: Record) -> float:
    """What the pile is worth, as far as everyone can see."""
    closed = CLOSED_WORTH if table.first_capturer == NONE else 0.0
    return float(table.pile_points + closed + CARD_WORTH * table.pile_size)


@inner
def play(table: Record, slot: int) -> None:
    """The seat in turn plays the card in `slot`, and its last card moves into the gap."""
    lay(table, slot, FACE_UP)


@inner
def lay(table: Record, slot: int, way: int) -> None:
    """Likewise, or as a claim together with its answer."""
    seat = table.turn
    card = table.hands[seat, slot]
    rank, top = card >> 2, table.top
    table.held[seat] -= 1
    table.hands[seat, slot] = table.hands[seat, table.held[seat]]

    matches = rank == top or way in (BELIEVED, HIDDEN_CARD)
    captures = matches or (top != NONE and rank == JACK and way == FACE_UP)
    if top != NONE and not matches:
        table.passed[seat] |= 1 << top
    table.deeds[seat, table.held[seat]] = NONE
    if table.held[seat] and way in (FACE_UP, CHALLENGED):
        _note_deed(table, card)
    if rank == JACK and way != HIDDEN_CARD:
        if table.buried and seat == table.seats - 1 and in_last_packet(table):
            table.buried -= 1
    elif not captures:
        table.shed[seat] |= 1 << rank

    if way != HIDDEN_CARD:
        table.gone[rank] += 1
        table.in_pile[rank] += 1
        table.pile_points += POINTS[card]
        table.points_unplayed -= POINTS[card]
    table.pile_size += 1
    table.top = rank
    table.ply += 1
    table.turn = seat + 1 if seat + 1 < table.seats else 0
    bonus = (table.jack_pisti if top == JACK else table.pisti) * (2 if way == CHALLENGED else 1)
    if captures:
        if table.pile_size == 2 and matches and (table.ply < PLAYS_PER_DEAL or table.last_card_pisti):
            table.pile_points += bonus
        if table.first_capturer == NONE:
            table.first_capturer = seat
            table.pile_points += table.closed_points
        table.last_capturer = seat
    elif way == CHALLENGED:
        table.points[side_of(table, table.turn)] += bonus
    if captures or table.ply == PLAYS_PER_DEAL:
        _collect(table)


@inner
def _note_deed(table: Record, card: int) -> None:
    """Keep what the others saw of this play, for them to read the rest of the hand from."""
    seat, held, rank, pile = table.turn, table.held[table.turn], card >> 2, stake(table)
    if rank == JACK:
        act = JACK_LEAD if table.top == NONE else JACK_CAPTURE
    elif table.top == NONE:
        act = LEAD
    elif rank == table.top:
        act = MATCHING
    else:
        act = COVER if table.pile_size == 1 else DISCARD + (pile > 0.8) + (pile > 1.5) + (pile > 2.5)
    deed = (act * 4 + min(table.gone[rank], 3)) * 2 + (POINTS[card] > 0)
    table.deeds[seat, held] = deed * (PACKET - 1) + held - 1
    for other in range(len(table.gone)):
        table.bearings[seat, held, other] = table.gone[other] & 3
    table.bearings[seat, held, ACE] += ACE_BEARING
    table.bearings[seat, held, JACK] = JACK_BEARING
    if table.top != NONE:
        table.bearings[seat, held, table.top] = TOP_BEARING
    table.bearings[seat, held, rank] = PLAYED_BEARING


@inner
def parts_of(deed: int) -> tuple[int, int, int]:
    """Its act, how many cards of the played rank were gone, and whether the card scores."""
    play = deed // (PACKET - 1)
    return play // 8, play // 2 % 4, play % 2


@inner
def _collect(table: Record) -> None:
    side = side_of(table, table.last_capturer)
    table.points[side] += table.pile_points
    table.cards[side] += table.pile_size
    table.top, table.pile_size, table.pile_points = NONE, 0, 0
    for rank in range(len(table.in_pile)):
        table.in_pile[rank] = 0
    if table.ply == PLAYS_PER_DEAL:
        for each in range(table.sides):
            if card_lead(table, each) > 0:
                table.points[each] += MOST_CARDS_POINTS


@inner
def card_lead(table: Record, side: int) -> int:
    """How many more cards the side has captured than its closest rival."""
    rival = 0
    for other in range(table.sides):
        if other != side:
            rival = max(rival, table.cards[other])
    return int(table.cards[side] - rival)


@inner
def margin(table: Record, seat: int) -> float:
    """The points that the seat's side has captured, minus the mean of the other sides'."""
    own, total = table.points[side_of(table, seat)], 0
    for side in range(table.sides):
        total += table.points[side]
    return float(own - (total - own) / (table.sides - 1))
