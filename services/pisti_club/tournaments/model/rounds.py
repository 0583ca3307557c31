"""Who is to be seated, and the start of a round. The draw between the two is slow, so it is no step."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple, get_args

from pisti_club.tournaments.model import making, pairing, phases, recurrence, standings
from pisti_club.tournaments.model.state import SEATS, Change, Entrant, Table, Tournament
from pisti_protocol.advice import Level


class Draw(NamedTuple):
    """For the round after `round`."""

    round: int
    tables: list[list[pairing.Entrant]]
    absent: frozenset[int]


def expected(tournament: Tournament, banned: Collection[str]) -> list[Entrant]:
    """Those who get a seat if they are here."""
    return [each for each in tournament.entrants.values() if each.state == "in" and each.player not in banned]


def draw(tournament: Tournament, banned: frozenset[str], here: Collection[str], random: Random) -> Draw:
    """Needs the earlier rounds' tables too. A computer takes the place of an absent fixed partner."""
    scores: dict[int, float] = {}
    pairs, loose = list[pairing.Pair](), list[int]()
    for line in standings.lines(tournament, banned):
        present = [entrant for entrant in line.entrants if entrant.state == "in" and entrant.player in here]
        scores |= {entrant.number: line.score / 100 for entrant in present}
        if present and len(line.entrants) == 1 and not present[0].has_sat:
            loose.append(present[0].number)
        elif present:
            pairs.append((present[0].number, present[1].number if present[1:] else None))
    random.shuffle(loose)
    pairs += zip(loose[::2], [*loose[1::2], None], strict=False)
    fixed = pairs if tournament.plan.pairing == "fixed" else None
    earlier = [table.seats for table in tournament.tables.values()]
    absent = frozenset(each.number for each in expected(tournament, banned) if each.player not in here)
    return Draw(tournament.round, pairing.draw(scores, fixed, earlier, random), absent)


def begin(change: Change, drawn: Draw) -> None:
    """Does nothing if the round has begun since the draw, or must no longer; the next look decides."""
    tournament = change.tournament
    if drawn.round != tournament.round or not (
        phases.counts_down(tournament) and phases.is_due(tournament, change.now)
    ):
        return
    entered = {entrant.number: entrant for entrant in expected(tournament, change.banned)}
    seated = {number for seats in drawn.tables for number in seats if number}
    if not entered:
        _do_without_players(change)
    elif seated <= entered.keys() and (seated or entered.keys() <= drawn.absent):
        for number in drawn.absent & entered.keys():
            entered[number].sat_out = tournament.round + 1
        if seated:
            _seat(change, drawn)
        else:
            phases.wait_for_players(change, change.now + phases.AWAITS_PLAYERS_MS)


def _do_without_players(change: Change) -> None:
    tournament = change.tournament
    until = (tournament.plan.starts_at or 0) + phases.AWAITS_PLAYERS_MS
    if tournament.round:
        phases.finish(change)
    elif until - phases.AWAITS_PLAYERS_MS <= change.now < until:
        phases.wait_for_players(change, until)
    else:
        phases.call_off(change, "nobody")


def _seat(change: Change, drawn: Draw) -> None:
    tournament, by_number = change.tournament, change.tournament.by_number()
    if not tournament.round:
        recurrence.go_on(change)
    tournament.round += 1
    for seats in drawn.tables:
        table = _add_table(change, tuple(seats), "medium")
        for seat, number in enumerate(seats):
            if number:
                entrant = by_number[number]
                if tournament.plan.pairing == "fixed" and not entrant.has_sat:
                    entrant.partner = seats[(seat + 2) % SEATS] or _chosen_partner(entrant, by_number)
                entrant.tables, entrant.sat_out = (*entrant.tables, table.id), 0
    # One table has nobody else to be compared with.
    for level in get_args(Level) if len(drawn.tables) == 1 else ():
        _add_table(change, (None,) * SEATS, level)
    tournament.attended, tournament.awaited = False, len(drawn.tables)
    phases.move_to(change, "playing", change.now)


def _chosen_partner(entrant: Entrant, by_number: dict[int, Entrant]) -> int | None:
    other = by_number.get(entrant.partner or 0)
    return other.number if other and other.partner == entrant.number else None


def _add_table(change: Change, seats: tuple[int | None, ...], level: Level) -> Table:
    table = Table(id=making.new_id(change.random), round=change.tournament.round, seats=seats, level=level)
    change.tournament.tables[table.id] = table
    return table
