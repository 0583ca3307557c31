"""What the tables report. A deck is scored only when the last table has finished it: scores tell of cards."""

from collections.abc import Mapping
from statistics import fmean
from typing import Literal, NamedTuple

from pisti_club.tournaments.model import phases, scores
from pisti_club.tournaments.model.state import CARDS_A_SEAT, Change, Play, Table, Tournament

_CHECK_MS = 5000
# A table's last letter has had a minute to come.
_MISSES_TO_BE_LOST = 12

Finding = Literal["attended", "there", "missing", "unknown"]


class Letter(NamedTuple):
    table: str
    plays: Mapping[int, Play]
    """By deck."""
    deals: int | None
    """Once its game has ended: how many it finished."""


class Check(NamedTuple):
    """What was found of the tables that were `to_conduct`, and when that look was due."""

    round: int
    finished: bool
    due: int | None
    findings: Mapping[str, Finding]


def note_letter(change: Change, letter: Letter) -> None:
    """Needs only its table. Letters come in any order, and may come again."""
    tournament = change.tournament
    table = tournament.tables.get(letter.table)
    if not table or tournament.phase != "playing" or table.round != tournament.round:
        return
    had_finished = _has_finished(tournament, table)
    for deck, play in letter.plays.items():
        if deck >= tournament.decks_scored:
            table.plays = {**table.plays, deck: play}
        if any(
            number and cards < CARDS_A_SEAT for number, cards in zip(table.seats, play.stood_in, strict=True)
        ):
            _note_attendance(change)
    if letter.deals is not None and letter.deals != table.deals:
        table.deals = letter.deals
        change.show()
    if _has_finished(tournament, table) and not had_finished:
        tournament.awaited -= 1


def to_conduct(tournament: Tournament) -> list[Table]:
    """Those that have yet to end. Computers alone play only once there is someone to compare with them."""
    return [
        table
        for table in tournament.round_tables()
        if table.deals is None and (table.has_people or tournament.attended)
    ]


def awaits_attendance(tournament: Tournament) -> bool:
    """Whether tables of computers wait to hear that someone has come, which a letter would tell late."""
    unopened = (table for table in tournament.round_tables() if not table.has_people)
    return tournament.phase == "playing" and not tournament.attended and any(unopened)


def check_of(tournament: Tournament, findings: Mapping[str, Finding]) -> Check:
    return Check(tournament.round, tournament.phase == "finished", tournament.due, findings)


def note_check(change: Change, check: Check) -> None:
    """Until the tournament has finished, it needs only the round's tables."""
    tournament, finished = change.tournament, change.tournament.phase == "finished"
    if (check.round, check.finished) != (tournament.round, finished) or not (
        finished or tournament.phase == "playing"
    ):
        return
    unknown = "unknown" in check.findings.values()
    if not finished:
        # An order that came meanwhile has made it due again.
        if tournament.due == check.due:
            tournament.due = change.now + (0 if unknown else _CHECK_MS)
        for table, finding in check.findings.items():
            _note_finding(change, tournament.tables[table], finding)
    elif not unknown:
        tournament.due = None
        if not tournament.decks_scored:
            _forget_tables(change)


def may_settle(tournament: Tournament) -> bool:
    """Until then no deck can be scored, so the other tables need not be read."""
    return tournament.phase == "playing" and tournament.awaited <= 0


def settle(change: Change) -> None:
    """Scores what can be scored, and ends the round if that is all of it."""
    tournament, tables = change.tournament, change.tournament.round_tables()
    if not tournament.attended and all(_has_sent_all(table) for table in tables if table.has_people):
        for table in tables:
            table.deals = table.deals or 0
    scored_before, last = tournament.decks_scored, tournament.decks_of(tournament.round).stop
    while tournament.decks_scored < last and all(_has_finished(tournament, table) for table in tables):
        deck = tournament.decks[tournament.decks_scored]
        margins = [table.plays[deck.number].margin for table in tables if deck.number in table.plays]
        deck.mean = round(fmean(margins or [0]), 2)
        tournament.decks_scored += 1
    playing = (table for table in tables if table.has_people or tournament.attended)
    tournament.awaited = sum(not _has_finished(tournament, table) for table in playing)
    if tournament.decks_scored > scored_before:
        scores.add_new(tournament, scored_before)
        change.show()
    if tournament.decks_scored == last:
        _end_round(change)


def _forget_tables(change: Change) -> None:
    change.tournament.tables = {}
    for entrant in change.tournament.entrants.values():
        entrant.tables = ()
    change.show()


def _end_round(change: Change) -> None:
    tournament = change.tournament
    if tournament.round == tournament.plan.rounds:
        phases.finish(change)
    elif tournament.pausing:
        phases.pause(change)
    elif tournament.attended:
        phases.take_break(change)
    else:
        phases.wait_for_players(change, change.now + phases.AWAITS_PLAYERS_MS)


def _note_finding(change: Change, table: Table, finding: Finding) -> None:
    if finding == "missing":
        table.misses += 1
        if table.misses >= _MISSES_TO_BE_LOST and table.deals is None:
            note_letter(change, Letter(table.id, {}, 0))
    elif finding != "unknown":
        if not table.opened:
            change.show()
        table.opened, table.misses = True, 0
    if finding == "attended":
        _note_attendance(change)


def _note_attendance(change: Change) -> None:
    if not change.tournament.attended:
        change.tournament.attended, change.tournament.due = True, change.now


def _has_sent_all(table: Table) -> bool:
    return table.deals is not None and len(table.plays) >= table.deals


def _has_finished(tournament: Tournament, table: Table) -> bool:
    """The next deck to be scored, or else it never will."""
    deck = tournament.decks_scored
    earlier_in_round = deck - tournament.decks_of(table.round).start
    return deck in table.plays or (table.deals is not None and table.deals <= earlier_in_round)
