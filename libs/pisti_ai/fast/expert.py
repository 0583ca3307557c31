"""The learned player: a small network scores each card on what the seat in turn can know."""

from pisti_ai.fast.habits import copies_held
from pisti_ai.fast.jit import Record, inner, load, rectify, store, total
from pisti_ai.fast.model import CARD_FEATURES, HIDDEN, SECOND, SITUATION_FEATURES
from pisti_ai.fast.table import (
    JACK,
    NONE,
    POINTS,
    RANK_LANES,
    SEATS,
    card_lead,
    in_last_packet,
    side_of,
    stake,
)
from pisti_ai.fast.tells import PLAIN_RANKS, read_hands, seat_after
from pisti_rules import CLOSED_CARDS, PLAYS_PER_DEAL


@inner
def score_as_expert(table: Record, scratch: Record) -> None:
    read_hands(table, scratch)
    _describe_cards(table, scratch)
    _describe_situation(table, scratch)
    describe_hands(table, scratch)
    model = scratch.model
    shared = load(model.situation_weights[0], HIDDEN)
    # Half of the features are 0.
    for feature in range(1, SITUATION_FEATURES):
        if scratch.situation[feature]:
            shared = shared + load(model.situation_weights[feature], HIDDEN) * scratch.situation[feature]
    for slot in range(table.held[table.turn]):
        first = shared
        for feature in range(CARD_FEATURES):
            if scratch.card[slot, feature]:
                first = first + load(model.card_weights[feature], HIDDEN) * scratch.card[slot, feature]
        first = rectify(first)
        store(scratch.hidden, first)
        score = total(first * load(model.first_output, HIDDEN))
        second = load(model.second_weights[0], SECOND) * scratch.hidden[0]
        for unit in range(1, HIDDEN):
            second = second + load(model.second_weights[unit], SECOND) * scratch.hidden[unit]
        scratch.scores[slot] = score + total(rectify(second) * load(model.second_output, SECOND))


@inner
def _describe_cards(table: Record, scratch: Record) -> None:
    seat, facts, empty = table.turn, scratch.card, table.top == NONE
    for slot in range(table.held[seat]):
        card = table.hands[seat, slot]
        rank = card >> 2
        unseen, copies = scratch.unseen[rank], copies_held(table, rank)
        matches, jack = rank == table.top, rank == JACK
        stays = empty or not (matches or jack)
        worth = min(stake(table) + POINTS[card], 9.0) / 3
        facts[slot, 0] = matches
        facts[slot, 1] = jack and not stays
        facts[slot, 2] = jack and stays
        facts[slot, 3] = POINTS[card] / 2
        facts[slot, 4] = worth * (not stays)
        facts[slot, 5] = copies - 1
        facts[slot, 6] = unseen / 2
        facts[slot, 7] = unseen == 0 and not jack
        for steps in range(1, SEATS):
            chance = 2 * scratch.chances[steps, rank]
            facts[slot, 7 + steps] = chance * (not jack)
            facts[slot, 10 + steps] = chance * worth * stays
        # A lone jack is a risk only where jack on jack scores.
        facts[slot, 14] = 2.5 * empty * facts[slot, 8]
        if jack and empty:
            facts[slot, 14] = scratch.chances[1, rank] * table.jack_pisti / 2
        facts[slot, 15] = matches and table.pile_size == 1 and (not jack or table.jack_pisti > 0)
        # What the seat before makes of the rank decides whether it will lay one for this seat to take.
        before = 2 * scratch.chances[table.seats - 1, rank] * (not jack)
        facts[slot, 16] = before * (copies == 1)
        facts[slot, 17] = before * table.gone[rank] / 2
        facts[slot, 18] = before * (table.passed[seat] >> rank & 1)
        facts[slot, 19] = before * (table.shed[seat_after(table, table.seats - 1)] >> rank & 1)
        facts[slot, 20] = table.shed[seat] >> rank & 1
        facts[slot, 21] = table.gone[rank] / 2
        facts[slot, 22] = unseen == 1
        facts[slot, 23] = table.in_pile[rank] * stays


@inner
def _describe_situation(table: Record, scratch: Record) -> None:
    seat, facts = table.turn, scratch.situation
    held, left = table.held[seat], PLAYS_PER_DEAL - table.ply
    lead = card_lead(table, side_of(table, seat))
    safe, exposure, pairs, matches, points, prey, least, most = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.0, 0.0
    for slot in range(held):
        safe += scratch.card[slot, 7]
        exposure += scratch.card[slot, 8]
        pairs += scratch.card[slot, 5]
        matches += scratch.card[slot, 0]
        points += scratch.card[slot, 3]
        prey += scratch.card[slot, 16]
        most = max(most, scratch.card[slot, 8])
        if table.hands[seat, slot] >> 2 != JACK:
            least = min(least, scratch.card[slot, 8])
    facts[0] = 1
    facts[1] = table.top == NONE
    facts[2] = table.pile_size == 1
    facts[3] = min(table.pile_size, 16) / 6
    facts[4] = min(stake(table), 9.0) / 3
    facts[5] = held == 2
    facts[6] = held == 3
    facts[7] = copies_held(table, JACK)
    facts[8] = in_last_packet(table)
    facts[9] = seat == table.seats - 1
    facts[10] = seat == 0
    facts[11] = 2 * left / (left + lead * lead) - 1
    facts[12] = table.careless[seat]
    facts[13] = table.jack_pisti > 0
    facts[14] = safe / 2
    facts[15] = exposure / held
    facts[16] = pairs / 3
    facts[17] = min(4 * table.points_unplayed / (left + CLOSED_CARDS), 3.0) - 1
    facts[18] = table.wily[seat]
    facts[19] = seat == 1
    facts[20] = matches
    facts[21] = points
    facts[22] = prey / 2
    facts[23] = least
    facts[24] = most
    facts[25] = left / 24 - 1
    facts[26] = in_last_packet(table) and not table.last_card_pisti
    facts[27] = table.first_capturer == NONE


@inner
def describe_hands(table: Record, scratch: Record) -> None:
    """For each other seat: its jack, its safe cards, and how easily the seat after it can match it."""
    facts, unseen = scratch.situation, load(scratch.unseen, RANK_LANES)
    gone = load(table.gone, RANK_LANES) * load(PLAIN_RANKS, RANK_LANES)
    safe, worn = rectify(gone - 2), rectify(gone - 1)
    for steps in range(1, SEATS):
        following = steps + 1 if steps + 1 < table.seats else 1
        expected = load(scratch.shares[steps], RANK_LANES) * unseen
        overlap = total(expected * (unseen - 1) * load(scratch.shares[following], RANK_LANES))
        facts[24 + 4 * steps] = 2 * scratch.chances[steps, JACK]
        facts[25 + 4 * steps] = total(expected * safe)
        facts[26 + 4 * steps] = total(expected * worn)
        facts[27 + 4 * steps] = 3 * overlap / max(scratch.room[steps], 1)
