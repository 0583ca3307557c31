"""A group's seasons. The open one has the group's tournaments that have ended since the last was closed."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select

from pisti_club import blocks_and_bans
from pisti_club.clock import now
from pisti_club.db.records import Records
from pisti_club.groups import points, records
from pisti_club.groups.points import Standing
from pisti_club.groups.records import StoredGroup
from pisti_club.groups.tables import season_lines, seasons
from pisti_club.players import register
from pisti_club.tournaments.tables import entrants, tournaments
from pisti_protocol.errors import Refusal
from pisti_protocol.groups import PastSeason, Season, SeasonEvening, SeasonLine
from pisti_protocol.internal.to_club_groups import AboutSeason, CloseSeason

_STANDINGS = Records(Standing, season_lines)
_WINNERS = 4
Evenings = Sequence[tuple[str, int]]


def read(connection: Connection, ask: AboutSeason) -> Season:
    group, _ = records.admit(connection, ask)
    if ask.number == group.season:
        began, ended, (evenings, standings) = group.season_began, None, _open(connection, group)
    else:
        this = (seasons.c.group_id == group.id, seasons.c.number == ask.number)
        if not (
            row := connection.execute(select(*seasons.c["began", "ended", "evenings"]).where(*this)).first()
        ):
            raise Refusal("no_event", "the group has no season of that number")
        began, ended, evenings = row
        lines = _STANDINGS.select.where(
            season_lines.c.group_id == group.id, season_lines.c.season == ask.number
        )
        standings = _STANDINGS.all(connection, lines.order_by(season_lines.c.position))
    named = register.shown(connection, {each.player for each in standings})
    return Season(
        number=ask.number,
        began=began,
        ended=ended,
        evenings=[SeasonEvening(event=event, at=at) for event, at in evenings],
        lines=[
            SeasonLine(
                rank=rank,
                player=named[player],
                points=own,
                dropped=points.dropped(own),
                total=points.total(own),
            )
            for player, rank, own in standings
        ],
    )


def past(connection: Connection, group: StoredGroup) -> list[PastSeason]:
    if group.season == 1:
        return []
    winners = defaultdict[int, list[str]](list)
    first = select(*season_lines.c["season", "player"]).where(
        season_lines.c.group_id == group.id, season_lines.c.rank == 1
    )
    for season, player in connection.execute(first.order_by(season_lines.c.position)):
        winners[season].append(player)
    named = register.shown(connection, {player for each in winners.values() for player in each[:_WINNERS]})
    closed = select(*seasons.c["number", "ended"]).where(seasons.c.group_id == group.id)
    return [
        PastSeason(
            number=number, ended=ended, winners=[named[player] for player in winners[number][:_WINNERS]]
        )
        for number, ended in connection.execute(closed.order_by(seasons.c.number.desc()))
    ]


def close(connection: Connection, ask: CloseSeason) -> None:
    """One that is closed already stays as it is."""
    group, _ = records.require_keeper(connection, ask.group, ask.player)
    if ask.number < group.season:
        return
    evenings, standings = _open(connection, group)
    if ask.number > group.season or not standings:
        raise Refusal("wrong_phase", "that season has had no tournament")
    ended = max(now(), evenings[-1][1] + 1)
    season = {"number": group.season, "began": group.season_began, "ended": ended, "evenings": evenings}
    connection.execute(seasons.insert(), season | {"group_id": group.id})
    lines = [
        each._asdict() | {"group_id": group.id, "season": group.season, "position": position}
        for position, each in enumerate(standings)
    ]
    connection.execute(season_lines.insert(), lines)
    records.set_values(connection, group.id, season=group.season + 1, season_began=ended)


def _open(connection: Connection, group: StoredGroup) -> tuple[Evenings, list[Standing]]:
    """An evening needs two people who played a card themselves. The banned are off the table."""
    ended = (tournaments.c.group_id == group.id, tournaments.c.phase == "finished")
    own = select(*tournaments.c["id", "at"]).where(*ended, tournaments.c.at >= group.season_began)
    placed = select(*entrants.c["player", "rank"]).where(
        entrants.c.tournament == bindparam("tournament"), entrants.c.rank > 0, entrants.c.own_cards > 0
    )
    evenings, scored = [], []
    for tournament, at in connection.execute(own.order_by(tournaments.c.at, tournaments.c.id)).all():
        ranks = dict[str, int](connection.execute(placed, {"tournament": tournament}).all())
        if len(ranks) > 1:
            evenings.append((tournament, at))
            scored.append(points.of_evening(ranks))
    players = set[str]().union(*scored) - blocks_and_bans.banned(connection)
    return evenings, points.standings(scored, sorted(players))
