"""What a seat knows of a deal, and what the others' plays say of their styles.

A guess lists every card in the order of dealing, each packet in the order of its plays, then the closed
cards.
"""

import math

import numpy as np

from pisti_ai.fast.jit import Array, Record, copy, inner, kernel
from pisti_ai.fast.match import MATCH, set_scale
from pisti_ai.fast.model import CARELESS, EXPERT, RANDOM, STYLES
from pisti_ai.fast.playout import score_hand
from pisti_ai.fast.table import NONE, NUMBER, RANK_LANES, SEATS, TABLE, deal_packets, lay
from pisti_rules import CLOSED_CARDS, PACKET, PLAYS_PER_DEAL, RANKS
from pisti_rules.cards import TEN_OF_DIAMONDS, TWO_OF_CLUBS

SLIP = 0.015
"""How often a player of any style is taken to play just any card."""
PLACES = PLAYS_PER_DEAL + CLOSED_CARDS
LINE_UPS = STYLES ** (SEATS - 1)

RICH_CARDS = np.array([NUMBER[TWO_OF_CLUBS], NUMBER[TEN_OF_DIAMONDS]])
KINDS = len(RANKS) + len(RICH_CARDS)
"""Cards of one kind are alike to every style: a rank, or a card that scores more than its rank."""
_HANDS = math.comb(KINDS + PACKET - 2, PACKET - 1)

BELIEF = np.dtype(
    [
        ("ply", "i8"),
        ("packet_start", "i8"),
        ("history", TABLE, PLAYS_PER_DEAL),  # the table before each play
        ("ways", "i8", PLAYS_PER_DEAL),  # how each card was laid
        ("telling", "i1", PLAYS_PER_DEAL),  # the play was a choice among cards that the guess can name
        ("missed", "i1", PLAYS_PER_DEAL),  # a weak player did not notice how the card was chosen
        ("forgotten", "i1", PLAYS_PER_DEAL),  # or no longer counts the card
        ("claimed_rank", "i8", PLACES),  # of a hidden card, like the next two
        ("claimer", "i8", PLACES),  # NONE for any other place
        ("claim_odds", "f8", PLACES),
        ("bluff", "i8"),
        ("bottom", "i8"),  # the rank of the open bottom card, while it is yet to reach this seat's sight
        ("rich_unseen", "i8", len(RICH_CARDS)),
        ("match", MATCH),
        ("spare", TABLE),
        ("guess", "i1", PLACES),
        ("unknown", "i1", PLACES),  # places in the guess; those that matter in this packet come first
        ("unknown_count", "i8"),
        ("mattering_count", "i8"),
        ("holder", "i8", PLACES),  # the seat whose plays say something about a place, or NONE
        ("evidence", "f8", (SEATS, STYLES)),  # the likelihood of a seat's finished packets
        ("likelihood", "f4", (SEATS, _HANDS, STYLES)),  # of this one, by hand; 0 if not known
        ("hand_key", "i8", SEATS),
        ("line_ups", "i1", (LINE_UPS, SEATS)),  # a style for each seat
        ("line_up_count", "i8"),
        ("line_up_weights", "f8", LINE_UPS),
        ("running_weights", "f8", LINE_UPS),
        ("style_chances", "f8", (SEATS, STYLES)),  # by the finished packets
        ("styles", "i8", SEATS),
        ("holdings", "f4", (SEATS, RANK_LANES)),  # how many guesses had the rank in the seat's hand
    ],
    align=True,
)


@kernel
def replay(beliefs: Array, scratches: Array) -> None:
    """Fill the history from its first table, and weigh the packets that are played out and so fully known."""
    belief, scratch = beliefs[0], scratches[0]
    history = belief.history
    for ply in range(belief.ply + 1):
        table = history[ply]
        if ply % (PACKET * table.seats) == 0:
            deal_packets(table, belief.guess)
        take_hand(table, table.turn, belief)
        if ply == belief.packet_start:
            _weigh_styles(belief, table)
        by_another = table.turn != belief.ply % table.seats
        if ply < belief.packet_start and by_another and table.held[table.turn] > 1 and belief.telling[ply]:
            for style in range(STYLES):
                belief.evidence[table.turn, style] *= chance_of_first_card(table, style, scratch)
        if ply < belief.ply:
            after, seat = history[ply + 1], table.turn
            copy(after, table)
            lay(after, 0, belief.ways[ply])
            after.gone[table.hands[seat, 0] >> 2] -= belief.forgotten[ply]
            if belief.missed[ply]:
                after.deeds[seat, after.held[seat]], after.shed[seat] = NONE, table.shed[seat]
    if belief.match.target:
        set_scale(belief.match, history[belief.ply])


@inner
def weigh_line_ups(belief: Record, evidence: Array, weights: Array, chances: Array) -> None:
    """Fill `weights` with the line-ups' after this evidence too, and add each seat's styles to `chances`."""
    seats, total = belief.history[0].seats, 0.0
    for line_up in range(belief.line_up_count):
        weights[line_up] = belief.line_up_weights[line_up]
        for seat in range(seats):
            weights[line_up] *= evidence[seat, belief.line_ups[line_up, seat]]
        total += weights[line_up]
    for line_up in range(belief.line_up_count):
        weights[line_up] /= total
        for seat in range(seats):
            chances[seat, belief.line_ups[line_up, seat]] += weights[line_up]


@inner
def _weigh_styles(belief: Record, table: Record) -> None:
    """After the first packet, each seat is taken to think the same of the seat after it."""
    chances = belief.style_chances
    weigh_line_ups(belief, belief.evidence, belief.line_up_weights, chances)
    if table.ply:
        for seat in range(table.seats):
            rival = (seat + 1) % table.seats
            table.careless[seat] = chances[rival, RANDOM] + chances[rival, CARELESS]
            table.wily[seat] = chances[rival, EXPERT]


@inner
def take_hand(table: Record, seat: int, belief: Record) -> None:
    """Give the seat the cards that the guess has it holding at the table's ply."""
    end = table.ply - table.ply % (PACKET * table.seats) + PACKET * (seat + 1)
    for slot in range(table.held[seat]):
        table.hands[seat, slot] = belief.guess[end - table.held[seat] + slot]


@inner
def chance_of_first_card(table: Record, style: int, scratch: Record) -> float:
    score_hand(table, style, scratch)
    held = table.held[table.turn]
    return chance_by_scores(scratch.scores, held, held, scratch.model.temperature[style])


@inner
def chance_by_scores(scores: Array, cards: int, held: int, temperature: float) -> float:
    """That the first card is played, if only so many of the hand compete."""
    odds = 1.0
    for slot in range(1, cards):
        odds += math.exp(min((scores[slot] - scores[0]) / temperature, 30.0))
    return float((1 - SLIP) / odds + SLIP / held)
