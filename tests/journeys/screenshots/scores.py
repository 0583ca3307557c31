"""A group's yazboz and seasons: for a few friends, and for an office of a thousand."""

from random import Random

from sqlalchemy import Connection

from pisti_club.clock import now
from pisti_club.db.database import Database
from pisti_club.groups import invitations, points, records
from pisti_club.groups.tables import season_lines, seasons
from pisti_club.inbox import store
from pisti_club.players import register
from pisti_club.settings import ClubSettings
from pisti_protocol.base import new_id
from pisti_protocol.events import EventPlan
from pisti_protocol.players import Player
from tests.club.groups.group import game
from tests.journeys.evenings import hold_evening
from tests.journeys.screenshots.events import CLUB
from tests.journeys.screenshots.tourist import LONG_NAME, Tourist

WEEK_MS = 7 * 86_400_000
RIGHT_TO_LEFT = "عبد الرحمن بن خلدون"


def write_games(connection: Connection, group: str, seatings: list[list[Player]]) -> None:
    chance, table = Random(1), invitations.of_group(connection, group)[0].id
    for seated in seatings:
        pistis = [chance.choice((0, 0, 1, 2)) for _ in seated]
        store(connection, [game(table, seated, chance.randrange(2), pistis)])


def write_past_season(connection: Connection, group: str, people: list[Player], weeks: int) -> None:
    """Straight into the database, since playing so many tournaments would take hours."""
    found, ids = records.find(connection, group), sorted(register.enrol(connection, people))
    assert found
    chance, ended = Random(found.season), now() - WEEK_MS
    fields = [chance.sample(ids, len(ids) * 5 // 6) for _ in range(weeks)]
    scored = [points.of_evening({player: rank for rank, player in enumerate(field)}) for field in fields]
    evenings = [(new_id(), ended - ago * WEEK_MS) for ago in reversed(range(weeks))]
    row = {"group_id": group, "number": found.season, "began": evenings[0][1], "ended": ended}
    connection.execute(seasons.insert(), row | {"evenings": evenings})
    lines = [
        line._asdict() | {"group_id": group, "season": found.season, "position": position}
        for position, line in enumerate(points.standings(scored, ids))
    ]
    connection.execute(season_lines.insert(), lines)
    records.set_values(connection, group, season=found.season + 1)


async def stop_at(me: Tourist, name: str, part: str) -> None:
    """The page is long, and a picture has only what is in sight."""
    await me.page.locator(part).first.evaluate("part => part.scrollIntoView()")
    await me.shoot(name, part)


async def scores(me: Tourist) -> None:
    own = await me.twin()
    friends = [await me.guest(name) for name in ("Gülşah", LONG_NAME, "Işık", RIGHT_TO_LEFT)]
    group = await own.account.found_group("Moda Kahvesi Cuma Masası")
    key = (await own.account.group(group)).key
    for friend in friends:
        await friend.account.join_group(group, key)
    await me.follow(f"/g/{group}")
    await stop_at(me, "yazboz-blank", ".yazboz")

    a, b, c, d, _ = people = [each.player for each in (own, *friends)]
    database = Database(ClubSettings(data_dir=me.site.data_dir, database_url=None).database)
    me.stack.callback(database.engine.dispose)
    await database.write(write_games, group, [[a, b]] * 5)
    await me.go(f"/g/{group}")
    await stop_at(me, "yazboz-two", ".yazboz .contest")

    # Or the browser would follow its player to each tournament's table.
    await me.page.goto("about:blank")
    await database.write(write_games, group, [[a, b, c, d]] * 25 + [[a, c, b, d]] * 7 + [[b, c]] * 2)
    await database.write(write_past_season, group, people, 12)
    for absent in (None, friends[2], None):
        await hold_evening(own, group, [each for each in (own, *friends) if each is not absent])
    await own.account.organise(EventPlan(name="Cuma gecesi", starts_at=now() + WEEK_MS, group=group))
    await me.go(f"/g/{group}")
    await stop_at(me, "yazboz", ".yazboz")
    await stop_at(me, "season", ".chalkboard")
    await me.page.locator(".chalkboard li", has_text="Işık").click()
    await me.shoot_sheet("season-line")
    await me.press("Share as a picture")
    await me.shoot("season-picture", "dialog img")
    await me.escape()
    await me.press("Close the season")
    await me.shoot_sheet("season-close")
    await stop_at(me, "seasons-past", ".past")
    await me.page.locator(".evenings a").first.click()
    await me.shoot("event-of-group", f"main a[href='/g/{group}']")
    await me.follow(f"/p/{b.id}")
    await stop_at(me, "profile-together", ".together")

    office = await own.account.found_group("Genel Müdürlük")
    staff = [a, *(Player(id=new_id(), name=f"{CLUB[n % len(CLUB)]} {n}") for n in range(999))]
    chance = Random(1)
    await database.write(write_games, office, [[*chance.sample(staff[1:80], 4)] for _ in range(120)])
    await database.write(write_games, office, [staff[:4]])
    await database.write(write_past_season, office, staff, 50)
    await me.follow(f"/g/{office}")
    await stop_at(me, "yazboz-crowd", ".yazboz .people")
    await me.page.locator(".past button").click()
    await me.shoot("season-past", "dialog .chalkboard")
    await stop_at(me, "season-crowd", "dialog .chalkboard li[aria-current=true]")
    await me.press("Share as a picture")
    await me.shoot("season-picture-crowd", "dialog img")
