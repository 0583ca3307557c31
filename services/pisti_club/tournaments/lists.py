"""Finding tournaments: the lobby's, a player's own, the placings on a profile, and by a code or a table."""

from collections import Counter, defaultdict

from sqlalchemy import ColumnElement, Connection, case, exists, select

from pisti_club import blocks_and_bans
from pisti_club.clock import DAY, HOUR
from pisti_club.groups.tables import members
from pisti_club.players import register
from pisti_club.tournaments.model.state import Tournament
from pisti_club.tournaments.store import IN_TURN, TOURNAMENTS, UNFINISHED, Stored
from pisti_club.tournaments.tables import entrants, tables, tournaments
from pisti_club.tournaments.views import seat_of, summary_of
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventAdmission, Events, EventSummary, OwnEvent, Placing, TablesEvent
from pisti_protocol.internal.to_club_tournaments import AskList
from pisti_protocol.text import clean_code

_LISTED, _ALL, _PAST = 20, 1000, 10
_PLACINGS, _WINNERS = 20, 4
_REGULAR_MS, _LATEST_ENTRIES = 35 * DAY, 200
_PLAYED = entrants.c.own_cards > 0
_WITH_BANNED = select(entrants.c.tournament).where(
    entrants.c.state == "in", ~blocks_and_bans.not_banned(entrants.c.player)
)


def for_reader(connection: Connection, ask: AskList, now: int) -> Events:
    # However many others there are, the operator's stay in the list.
    query = TOURNAMENTS.select.where(UNFINISHED).order_by(tournaments.c.organiser.is_not(None), _start(now))
    unbanned = tournaments.c.organiser.is_(None) | blocks_and_bans.not_banned(tournaments.c.organiser)
    query = query.limit(_ALL) if ask.every else query.where(tournaments.c.listed, unbanned).limit(_LISTED)
    listed = sorted(TOURNAMENTS.all(connection, query), key=lambda each: _prominence(each, now))
    found = Events(
        listed=[summary_of(tournament) for tournament in listed],
        own=_own(connection, ask.reader, now) if ask.reader else [],
        invited=_invited(connection, ask.reader, now) if ask.reader else [],
        past=_past(connection, ask.reader) if ask.reader else [],
    )
    hidden = Counter(connection.scalars(_WITH_BANNED))
    for summary in (*found.listed, *found.own, *found.invited):
        summary.entrants -= hidden[summary.id]
    return found


def placings(connection: Connection, player: str, reader: str | None, oldest: int) -> list[Placing]:
    """Only where they played a card themselves, and had someone to beat."""
    theirs = (entrants.c.player == player, _PLAYED, entrants.c.places > 1, tournaments.c.at >= oldest)
    query = select(tournaments.c.id, entrants.c.rank, entrants.c.places).join(entrants).where(*theirs)
    latest = connection.execute(query.order_by(tournaments.c.at.desc()).limit(_PLACINGS))
    if not (ranks := {tournament: (rank, places) for tournament, rank, places in latest}):
        return []
    among = select(entrants.c.tournament, entrants.c.player).where(entrants.c.tournament.in_(ranks))
    readers = set(connection.scalars(among.where(entrants.c.player == reader)))
    winners = defaultdict[str, list[str]](list)
    for tournament, winner in connection.execute(
        among.where(entrants.c.rank == 1, _PLAYED).order_by("number")
    ):
        winners[tournament].append(winner)
    named = register.shown(connection, {winner for each in winners.values() for winner in each[:_WINNERS]})
    found = []
    for tournament in TOURNAMENTS.all(connection, TOURNAMENTS.select.where(tournaments.c.id.in_(ranks))):
        rank, places = ranks[tournament.id]
        placing = Placing(event=None, name=None, at=tournament.at, rank=rank, places=places, winners=[])
        if tournament.plan.listed or tournament.id in readers or (reader and reader == tournament.organiser):
            placing.event, placing.name = tournament.id, tournament.plan.name
            placing.winners = [named[winner] for winner in winners[tournament.id][:_WINNERS]]
        found.append(placing)
    return sorted(found, key=lambda placing: -placing.at)


def by_code(connection: Connection, typed: str) -> EventAdmission:
    """A series has one code, which leads to the tournament that is on before the next."""
    query = select(tournaments.c.id).where(tournaments.c.code == clean_code(typed))
    if tournament := connection.scalar(query.order_by(*IN_TURN)):
        return EventAdmission(event=tournament)
    raise Refusal("wrong_code", "no tournament has that code")


def by_table(connection: Connection, table: str) -> TablesEvent:
    return TablesEvent(event=connection.scalar(select(tables.c.tournament).where(tables.c.id == table)))


def _start(now: int) -> ColumnElement[int]:
    """One that waits for its organiser's word may start at any time, or never: it counts as a day away."""
    unstarted = tournaments.c.phase == "gathering"
    return case(
        (~unstarted, now), (tournaments.c.starts_at.is_(None), now + DAY), else_=tournaments.c.starts_at
    )


def _prominence(tournament: Tournament, now: int) -> tuple[bool, bool, int, int]:
    """Those that can be joined, the soonest first; but the operator's lead in their last hour."""
    start = max(now, tournament.plan.starts_at or now + DAY) if tournament.phase == "gathering" else now
    leads = tournament.organiser is None and start <= now + HOUR
    return tournament.round == tournament.plan.rounds, not leads, start, -tournament.entered


def _own(connection: Connection, player: str, now: int) -> list[OwnEvent]:
    query = TOURNAMENTS.select.where(_theirs(player, entrants.c.state == "in"), UNFINISHED)
    found = []
    for tournament in TOURNAMENTS.all(connection, query.order_by(_start(now)).limit(_LISTED)):
        own = OwnEvent(**vars(summary_of(tournament)), organiser=tournament.organiser == player, seat=None)
        if tournament.phase == "playing":
            stored = Stored(connection, tournament).with_entrants([player])
            if entrant := tournament.entrants.get(player):
                own.seat = seat_of(stored.with_tables(entrant.tables[-1:]).tournament, entrant)
        found.append(own)
    return found


def _invited(connection: Connection, player: str, now: int) -> list[EventSummary]:
    """What follows a tournament that they were in. A series forgets whoever stays away for five weeks."""
    entries = select(*tournaments.c["id", "series_id", "phase", "at"], entrants.c.state).join(entrants)
    theirs = entries.where(entrants.c.player == player, entrants.c.state != "left")
    latest = connection.execute(theirs.order_by(tournaments.c.at.desc()).limit(_LATEST_ENTRIES)).all()
    if not (played := [each for each in latest if each.state != "removed"]):
        return []
    series = {each.series_id for each in played if each.phase != "finished" or each.at > now - _REGULAR_MS}
    series -= {None, *(each.series_id for each in latest if each.state == "removed")}
    follows = tournaments.c.follows.in_([each.id for each in played]) | tournaments.c.series_id.in_(series)
    answered = select(entrants.c.tournament).where(
        entrants.c.player == player, (entrants.c.state != "left") | entrants.c.declined
    )
    barred = exists().where(
        members.c.group_id == tournaments.c.group_id, members.c.player == player, members.c.role == "removed"
    )
    query = TOURNAMENTS.select.where(follows, UNFINISHED, tournaments.c.id.not_in(answered), ~barred)
    if not (found := TOURNAMENTS.all(connection, query.order_by(_start(now)).limit(_LISTED))):
        return []
    unwanted = {player} | blocks_and_bans.apart_from(connection, player) | blocks_and_bans.banned(connection)
    return [
        summary_of(each) for each in found if each.organiser not in unwanted and each.round < each.plan.rounds
    ]


def _past(connection: Connection, player: str) -> list[EventSummary]:
    theirs = _theirs(player, (entrants.c.rank > 0) | (entrants.c.state == "in"))
    query = TOURNAMENTS.select.where(theirs, ~UNFINISHED).order_by(tournaments.c.at.desc())
    return [summary_of(tournament) for tournament in TOURNAMENTS.all(connection, query.limit(_PAST))]


def _theirs(player: str, as_entrant: ColumnElement[bool]) -> ColumnElement[bool]:
    entered = select(entrants.c.tournament).where(entrants.c.player == player, as_entrant)
    return (tournaments.c.organiser == player) | tournaments.c.id.in_(entered)
