"""The games that two players were both in."""

from collections import Counter

from sqlalchemy import Connection, bindparam, func, select, tuple_

from pisti_club.archive import games as archive
from pisti_club.archive.tables import games, stints
from pisti_protocol.friends import Together
from pisti_protocol.internal.to_club import AskProfile

_PAGE = 20
_OWN, _THEIRS = stints.alias(), stints.alias()
_SHARED = (
    select(_OWN.c.at, _OWN.c.game)
    .distinct()
    .join(_THEIRS, (_THEIRS.c.game == _OWN.c.game) & (_THEIRS.c.at == _OWN.c.at))
    .join(games, games.c.id == _OWN.c.game)
    .where(_OWN.c.player == bindparam("reader"), _THEIRS.c.player == bindparam("player"))
    .where(_OWN.c.at >= bindparam("oldest"), games.c.event.is_(None))
)
_LATEST = _SHARED.order_by(_OWN.c.at.desc(), _OWN.c.game.desc()).limit(_PAGE + 1)
_OUTCOMES = (
    _SHARED.add_columns(_OWN.c.outcome.label("own"), _THEIRS.c.outcome.label("theirs"))
    .where(games.c.ending == "finished")
    .subquery()
)
_COUNTS = select(_OUTCOMES.c.own, _OUTCOMES.c.theirs, func.count()).group_by(
    _OUTCOMES.c.own, _OUTCOMES.c.theirs
)


def read(connection: Connection, ask: AskProfile, oldest: int) -> Together:
    assert ask.reader
    # One's own games are My games.
    asked = {
        "reader": ask.reader,
        "player": ask.player if ask.player != ask.reader else None,
        "oldest": oldest,
    }
    latest = _LATEST
    if ask.before:
        at, game = ask.before.split("-")
        latest = latest.where(tuple_(_OWN.c.at, _OWN.c.game) < (int(at), game))
    listed = connection.execute(latest, asked).all()
    won = Counter[tuple[bool, bool]]()
    for own, theirs, count in connection.execute(_COUNTS, asked) if listed else ():
        if own not in archive.IN_NO_TOTAL and theirs not in archive.IN_NO_TOTAL:
            won[own == "won", theirs == "won"] += count
    results = archive.find(connection, [game for _, game in listed[:_PAGE]])
    return Together(
        games=[archive.as_seen_by(result, ask.reader) for result in results],
        next="{}-{}".format(*listed[_PAGE - 1]) if len(listed) > _PAGE else None,
        finished=won.total(),
        both_won=won[True, True],
        you_won=won[True, False],
        they_won=won[False, True],
    )
