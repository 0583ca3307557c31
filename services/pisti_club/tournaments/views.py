"""What is shown of one tournament, to all its readers and to each."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection

from pisti_club import blocks_and_bans
from pisti_club.players import register
from pisti_club.tournaments import authority, store
from pisti_club.tournaments.model import phases, standings
from pisti_club.tournaments.model.state import Entrant, Tournament
from pisti_protocol.events import EventPart, EventPlace, EventSeat, EventSummary, EventView, NextEvent
from pisti_protocol.internal.to_club_tournaments import AskState, TournamentState
from pisti_protocol.players import Player

_MOST_ASKING, _MOST_DECLINED = 20, 50


def state(connection: Connection, ask: AskState, now: int) -> TournamentState:
    stored = store.require(connection, ask.tournament)
    tournament = stored.tournament
    remaining = max(0, (tournament.due or 0) - now) if phases.counts_down(tournament) else None
    found = TournamentState(version=tournament.version, remaining_ms=remaining)
    if ask.known != tournament.version:
        stored.with_entrants().with_tables_of(tournament.round)
        banned = blocks_and_bans.banned(connection)
        named = register.shown(connection, list(filter(None, {*tournament.entrants, tournament.organiser})))
        found.view = _view(tournament, banned, named)
        if following := store.following(connection, tournament):
            found.view.next = NextEvent(event=following.id, starts_at=following.plan.starts_at)
        found.parts = _parts(connection, tournament, banned, named)
    return found


def summary_of(tournament: Tournament) -> EventSummary:
    series = tournament.series
    return EventSummary(
        id=tournament.id,
        plan=tournament.plan,
        phase=tournament.phase,
        round=tournament.round,
        entrants=tournament.entered,
        every_days=series.every_days if series and not series.stopped else None,
        series=series.id if series else None,
        called_off=tournament.called_off,
    )


def seat_of(tournament: Tournament, entrant: Entrant) -> EventSeat | None:
    """While their table of this round is playing."""
    table = tournament.tables.get(entrant.tables[-1]) if entrant.has_sat else None
    if not table or tournament.phase != "playing" or entrant.state == "removed":
        return None
    if table.round != tournament.round or not table.opened or table.deals is not None:
        return None
    chair = table.seats.index(entrant.number)
    return EventSeat(event=tournament.id, round=table.round, table=table.id, chair=chair)


def _view(tournament: Tournament, banned: Collection[str], named: Mapping[str, Player]) -> EventView:
    lines = standings.lines(tournament, banned)
    tables = [table for table in tournament.round_tables() if table.has_people]
    summary = summary_of(tournament)
    summary.entrants = sum(entrant.state == "in" for line in lines for entrant in line.entrants)
    return EventView(
        **vars(summary),
        code=tournament.code or "",
        organiser=named.get(tournament.organiser or ""),
        pausing=tournament.pausing,
        waiting=tournament.waiting,
        declined=[named[player] for player in _declined(tournament) if player not in banned][:_MOST_DECLINED],
        tables=len(tables),
        tables_playing=sum(table.deals is None for table in tables) if tournament.phase == "playing" else 0,
        decks_scored=tournament.decks_scored,
        places=sum(line.rank is not None for line in lines) or len(lines),
        lines=len(lines),
        standings=[
            EventPlace(
                rank=line.rank,
                players=[named[entrant.player] for entrant in line.entrants],
                score=line.score / 100,
                decks_won=line.decks_won,
                stood_in=line.stood_in,
                missed=line.missed,
                withdrawn=all(entrant.state == "withdrawn" for entrant in line.entrants),
                played=any(entrant.own_cards for entrant in line.entrants),
                away=all(_is_away(tournament, entrant) for entrant in line.entrants),
            )
            for line in lines
        ],
    )


def _parts(
    connection: Connection, tournament: Tournament, banned: Collection[str], named: Mapping[str, Player]
) -> dict[str, EventPart]:
    parts = {
        entrant.player: EventPart(
            state=entrant.state,
            has_sat=entrant.has_sat,
            away=_is_away(tournament, entrant),
            seat=seat_of(tournament, entrant),
        )
        for entrant in tournament.entrants.values()
        if entrant.state != "left"
    }
    parts |= {player: EventPart(declined=True) for player in _declined(tournament)}
    requests = standings.requests(tournament)
    apart = blocks_and_bans.apart(connection, {asked for _, asked in requests})
    for asker, asked in requests:
        # The asker is not told of a block, so to them it looks like any unanswered request.
        parts[asker].asked, asking = named[asked], parts[asked].asking
        if len(asking) < _MOST_ASKING and asker not in banned and asker not in apart.get(asked, ()):
            asking.append(named[asker])
    for organiser in authority.organisers(connection, tournament):
        parts.setdefault(organiser, EventPart()).organiser = True
    return parts


def _declined(tournament: Tournament) -> list[str]:
    """In the order of their answers."""
    entrants = tournament.entrants.values() if tournament.phase == "gathering" else ()
    return [each.player for each in sorted(entrants, key=lambda each: each.asked) if each.declined]


def _is_away(tournament: Tournament, entrant: Entrant) -> bool:
    return (
        entrant.state == "in" and tournament.phase != "finished" and 0 < entrant.sat_out == tournament.round
    )
