"""The games that two players were both in."""

from collections import Counter

from sqlalchemy import Connection, bindparam, exists, func, select, tuple_

from pisti_club.archive import games as archive
from pisti_club.archive.tables import games, stints
from pisti_protocol.friends import Together
from pisti_protocol.internal.to_club import AskProfile

_PAGE = 20
_OWN, _THEIRS = stints.alias(), stints.alias()
# By the game, and no join: SQLite would read all of their games for each of the reader's.
_THEIR_OUTCOME = (
    select(_THEIRS.c.outcome)
    .where(_THEIRS.c.game == _OWN.c.game, _THEIRS.c.player == bindparam("player"))
    .limit(1)
    .scalar_subquery()
)
_SHARED = (
    select(_OWN)
    .where(_OWN.c.player == bindparam("reader"), _OWN.c.at >= bindparam("oldest"))
    .where(_THEIR_OUTCOME.is_not(None))
    .where(exists().where(games.c.id == _OWN.c.game, games.c.event.is_(None)))
)
_BOTH = (
    _SHARED.with_only_columns(_OWN.c.game, _OWN.c.outcome.label("own"), _THEIR_OUTCOME.label("theirs"))
    .distinct()
    .subquery()
)
_COUNTS = select(_BOTH.c.own, _BOTH.c.theirs, func.count()).group_by(_BOTH.c.own, _BOTH.c.theirs)
_LATEST = (
    _SHARED.with_only_columns(_OWN.c.at, _OWN.c.game)
    .distinct()
    .order_by(_OWN.c.at.desc(), _OWN.c.game.desc())
    .limit(_PAGE + 1)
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
