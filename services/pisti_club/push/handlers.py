"""Requests about notifications, and the occasions for one."""

from sqlalchemy import Connection

from pisti_club.clock import now
from pisti_club.context import Club
from pisti_club.push import records, reminders
from pisti_club.push.notices import Notice
from pisti_protocol.internal import to_club_push
from pisti_protocol.internal.calls import Nothing
from pisti_protocol.push import PushKey, Subscribed

_REMIND_SECONDS, _EXPIRE_SECONDS = 5, 600


async def serve(club: Club) -> None:
    bus, database, pusher = club.bus, club.database, club.pusher

    async def key(_: Nothing) -> PushKey:
        return PushKey(key=(await pusher.key()).public)

    async def subscribe(ask: to_club_push.Subscribe) -> Subscribed:
        new = records.checked(ask, club.settings.push_origins)
        if not await database.read(records.is_fresh, new):
            await database.write(records.subscribe, ask, new)
        return Subscribed(days=records.LASTS_DAYS)

    async def invite(ask: to_club_push.PushInvitation) -> to_club_push.Pushed:
        invited = ask.invited
        notice = Notice(
            text="invited",
            arguments={"name": invited.player.name},
            url=f"/t/{invited.table}#{invited.key}" if invited.key else f"/t/{invited.table}",
            sender=invited.player.id,
            on_every_screen=True,
        )
        return to_club_push.Pushed(players=await pusher.push([ask.friend], notice))

    async def sat_down(news: to_club_push.SatDown) -> None:
        notice = Notice(
            text="satDownAndStarted" if news.started else "satDown",
            arguments={"name": news.player.name},
            url=f"/t/{news.table}",
            sender=news.player.id,
            on_every_screen=True,
        )
        await pusher.push(news.waiting, notice)

    async def remind() -> None:
        if await database.read(reminders.any_due, now()):
            # The time is read in its turn, or a copy that has waited could undo what another has just done.
            for players, notice in await database.write(lambda turn: reminders.claim(turn, now())):
                await pusher.push(players, notice)

    club.tasks.every(_REMIND_SECONDS, remind)
    club.tasks.every(_EXPIRE_SECONDS, lambda: database.write(_expire))
    await bus.answer(to_club_push.KEY, key)
    await bus.answer(to_club_push.SUBSCRIBE, subscribe)
    await bus.obey(to_club_push.UNSUBSCRIBE, lambda ask: database.write(records.drop, [ask.endpoint]))
    await bus.answer(to_club_push.INVITATION, invite)
    await bus.serve(to_club_push.SAT_DOWN, sat_down)


def _expire(connection: Connection) -> None:
    records.expire(connection)
    reminders.expire(connection, now())
