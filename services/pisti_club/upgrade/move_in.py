"""The move itself, which ends before the club answers anyone.

Every write can be made again, and Redis's keys go only after the last, so a move that was cut short is
simply made again at the next start.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import orjson
from sqlalchemy import Connection

from pisti_club.archive import deals, games, reviews, totals
from pisti_club.db.database import Database
from pisti_club.db.engine import allow_long_job, insert_new
from pisti_club.moderation import sanctions
from pisti_club.players import register, transfers
from pisti_club.players.tables import players
from pisti_club.upgrade import format_1
from pisti_club.upgrade.old_keys import OldKeys, Profile
from pisti_protocol.advice import Judgement
from pisti_protocol.http import Totals
from pisti_runtime.logs import log
from pisti_runtime.store import Store


async def move_in(store: Store, database: Database) -> None:
    old = await OldKeys.find(store)
    profiles, letters = await old.profiles(), await old.letters()
    upgrader = format_1.Upgrader({who: int(p.fields.get("forgotten", 0)) for who, p in profiles.items()})
    if profiles or letters:
        log.info("moving players and games from Redis", players=len(profiles))
        await database.write(_store_players, upgrader, profiles, letters)

    unsent = [letter.report for letter in letters]
    await database.write(deals.store, [upgrader.deal(deal) for deal in unsent if deal.type == "deal_ended"])
    async for chunk in old.archived("deal"):
        archived = map(format_1.Deal.model_validate_json, chunk.values())
        await database.write(deals.store, list(map(upgrader.deal, archived)))
    await database.write(_store_games, upgrader, [game for game in unsent if game.type == "game_ended"])
    async for chunk in old.archived("game"):
        await database.write(
            _store_games, upgrader, list(map(format_1.Game.model_validate_json, chunk.values()))
        )
    async for chunk in old.archived("review"):
        await database.write(_store_reviews, chunk)
    for sanction in await old.sanctions():
        await database.write(sanctions.impose, sanction)
    for player, code, until in await old.transfer_codes():
        await database.write(transfers.keep, player, code, until)
    await old.delete()


def _store_players(
    connection: Connection,
    upgrader: format_1.Upgrader,
    profiles: dict[str, Profile],
    letters: list[format_1.Letter],
) -> None:
    """A player's totals go in with their row, and so only once."""
    allow_long_job(connection)
    names = {who: profile.fields["name"] for who, profile in profiles.items() if "name" in profile.fields}
    gains = defaultdict[str, list[Totals]](
        list, {who: list(_totals(p.fields)) for who, p in profiles.items()}
    )
    for letter in letters:
        people = {person.id for person in map(upgrader.holder, letter.report.seats) if person}
        for person in letter.names:
            if person.id in people:
                names.setdefault(person.id, person.name)
        if letter.report.type == "game_ended":
            result = upgrader.game(letter.report, {})
            for who in people:
                if who not in profiles or result.id not in profiles[who].counted:
                    gains[who].append(totals.of_game(games.as_seen_by(result, who)))

    rows: list[dict[str, Any]] = [
        {"id": who, "name": names.get(who, ""), "deleted": who not in names, "untold": who not in names}
        for who in sorted(names.keys() | {who for who, p in profiles.items() if "forgotten" in p.fields})
    ]
    if rows:
        adding = insert_new(connection, players, "id")
        new = connection.execute(adding, rows).scalars().all()
        totals.add(connection, ((who, gain) for who in new if who in names for gain in gains[who]))


def _totals(fields: dict[str, str]) -> Iterator[Totals]:
    for against in totals.OPPOSITIONS:
        if f"games:{against}" in fields:
            counts = {count: int(fields[f"{count}:{against}"]) for count in ("games", "wins", "pistis")}
            yield Totals(opposition=against, abandoned=0, **counts)


def _store_games(connection: Connection, upgrader: format_1.Upgrader, old: list[format_1.Game]) -> None:
    found = {deal.id: deal for deal in deals.find(connection, [deal for game in old for deal in game.deals])}
    people = register.identities(connection, {seat.player for game in old for seat in game.seats if seat})
    undeleted = {identity.id for identity in people if not identity.deleted}
    games.store(connection, [upgrader.game(game, found) for game in old], undeleted, {})


def _store_reviews(connection: Connection, by_name: dict[str, bytes]) -> None:
    for name, text in by_name.items():
        reviews.store(connection, name.split(":")[2], Judgement(**orjson.loads(text), plays=[]))
