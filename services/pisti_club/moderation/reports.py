"""Reports. Each holds its own copy of the evidence, since chat expires and names change."""

from typing import NamedTuple

from pydantic import JsonValue
from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from pisti_club.archive import games
from pisti_club.clock import DAY, now
from pisti_club.db.records import Records
from pisti_club.groups import records as groups
from pisti_club.moderation import log
from pisti_club.moderation.tables import reports
from pisti_club.players import register
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_chat import LoggedLine
from pisti_protocol.internal.to_club import FileReport
from pisti_protocol.moderation import NewReport, Quote, Report, ReportKind, Reports
from pisti_protocol.text import clean_note

_KEPT_MS = 90 * DAY
_QUOTED, _LISTED, _MOST_OPEN = 10, 30, 20
_ROW = reports.c
ABOUT_GROUP = ("group_name", "group_notice")


class StoredReport(NamedTuple):
    id: str
    at: int
    kind: ReportKind
    player: str
    name: str | None
    address: str | None
    reporter: str | None
    note: str
    room: str
    game: str | None
    line: str | None
    evidence: list[JsonValue]

    @property
    def matter(self) -> tuple[str | None, ...]:
        """The same for reports about the same thing."""
        return self.player, self.kind, self.line, self.game, self.room if self.kind in ABOUT_GROUP else None


_REPORTS = Records(StoredReport, reports)


def room_of(connection: Connection, ask: FileReport) -> str:
    """A game's is its table. Where that is not known, the game's own id stands for it."""
    new = ask.report
    if not new.game:
        return new.room
    for result in games.find(connection, [new.game]):
        people = games.people_of(result)
        if new.player in people and (ask.reporter.id in people or not result.options.private):
            return games.table_of(connection, result.id) or result.id
    raise Refusal("no_game", "that player was in no game of that id")


def file(connection: Connection, ask: FileReport, lines: list[LoggedLine]) -> None:
    """`lines` are the reported player's, in the room. The same report, while it is open, is filed once."""
    new, reporter = ask.report, ask.reporter.id
    identity = register.identity(connection, new.player)
    if new.player == reporter or (identity and identity.deleted):
        raise Refusal("no_player", "no other player has that id")
    register.require_enrolled(connection, ask.reporter)
    register.enrol(connection, [logged.line.player for logged in lines[-1:]])
    reported = [logged for logged in lines if logged.line.id == new.line]
    others = [logged for logged in lines if logged not in reported][len(reported) - _QUOTED :]
    quoted = [] if new.kind == "name" else [logged.line for logged in lines if logged in reported + others]
    evidence = [_text_of_group(connection, new)] if new.kind in ABOUT_GROUP else quoted
    report = StoredReport(
        id=new_id(),
        at=now(),
        kind=new.kind,
        player=new.player,
        name=identity.name if identity else lines[-1].line.player.name if lines else "",
        address=lines[-1].address if lines else None,
        reporter=reporter,
        note=clean_note(new.note),
        room=room_of(connection, ask),
        game=new.game,
        line=new.line,
        evidence=[line.model_dump(include=set(Quote.model_fields)) for line in evidence],
    )
    own = _REPORTS.all(connection, _REPORTS.select.where(_ROW.reporter == reporter, _ROW.open))
    if any(each.matter == report.matter for each in own):
        return
    if len(own) >= _MOST_OPEN:
        raise Refusal("list_full", f"a player has at most {_MOST_OPEN} open reports")
    if new.line and not reported:
        raise Refusal("no_line", "that line is no longer in the chat")
    connection.execute(reports.insert().values(report._asdict()))


def _text_of_group(connection: Connection, new: NewReport) -> Quote:
    if group := groups.find(connection, new.room):
        named_by, notice_by = groups.writers(connection, group)
        text, writer = (group.name, named_by) if new.kind == "group_name" else (group.notice, notice_by)
        if text and writer == new.player:
            return Quote(id=new_id(), at=now(), text=text, phrase=None)
    raise Refusal("no_line", "the group no longer has such a text by that player")


def oldest_open(connection: Connection, moderator: str | None = None) -> Reports:
    shown = (_ROW.open, *_not_about(moderator))
    found = _REPORTS.all(connection, _REPORTS.select.where(*shown).order_by(_ROW.at).limit(_LISTED))
    named = register.named(connection, {who for each in found for who in (each.player, each.reporter) if who})
    acts = log.on_players(connection, {each.player for each in found})
    results = games.find(connection, [each.game for each in found if each.game])
    deals = {result.id: [line.deal for line in result.sheet] for result in results}
    return Reports(
        reports=[
            Report(
                **each._asdict()
                | {"reporter": named.get(each.reporter or ""), "evidence": _quotes(each, acts)},
                now=named.get(each.player),
                deals=deals.get(each.game or "", []),
            )
            for each in found
        ],
        open=connection.scalar(select(func.count()).where(*shown)) or 0,
    )


def last_address(connection: Connection, player: str) -> str | None:
    noted = select(_ROW.address).where(_ROW.player == player, _ROW.address.is_not(None))
    address: str | None = connection.scalar(noted.order_by(_ROW.at.desc()).limit(1))
    return address


def close(connection: Connection, report: str, moderator: str | None) -> bool:
    """With the others about the same thing. False if it was not open."""
    if not (found := _REPORTS.find(connection, _ROW.id == report, _ROW.open, *_not_about(moderator))):
        return False
    alike = _REPORTS.all(connection, _REPORTS.select.where(_ROW.player == found.player, _ROW.open))
    same = _ROW.id.in_([each.id for each in alike if each.matter == found.matter])
    connection.execute(update(reports).where(same).values(open=False))
    # Nothing of a deleted player's outlasts its report.
    connection.execute(delete(reports).where(same, _ROW.name.is_(None)))
    return True


def expire(connection: Connection) -> None:
    connection.execute(delete(reports).where(_ROW.at < now() - _KEPT_MS))


def _quotes(report: StoredReport, acts: list[log.Entry]) -> list[Quote]:
    """A ban, and a new name, take all the lines that the player had written, but no group's texts."""
    own = [act for act in acts if act.player == report.player]
    cleared = [act.at for act in own if act.kind == "reset_name" or (act.kind == "ban" and act.minutes)]
    if report.kind in ABOUT_GROUP:
        cleared = [act.at for act in acts if act.kind == "reset_group" and act.about == report.room]
    quotes = [Quote.model_validate(quote) for quote in report.evidence]
    for quote in quotes:
        quote.removed = any(act.about == quote.id for act in own) or any(at >= quote.at for at in cleared)
    return quotes


def _not_about(moderator: str | None) -> list[ColumnElement[bool]]:
    """A report about a moderator is for the others and the operator, as it says who made it."""
    return [_ROW.player != moderator] if moderator else []
