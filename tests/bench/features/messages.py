"""Every message on a socket but a play or an answer, from sending it until its effect has come back."""

from functools import partial

from pisti_client import Client, my_turn
from pisti_protocol import from_browser as asked
from pisti_protocol import to_browser as told
from pisti_protocol.base import new_id
from pisti_protocol.events import EventUpdate
from tests.bench.features.stage import rows_of
from tests.services.games import deal_of, guest, leave, play_deal, setup
from tests.services.test_access import MESSAGES


async def ask(stage, client, message, kind, where=None):
    async with stage.timing(message.type):
        await client.send(message)
        return await client.expect(kind, where)


async def act(stage, client, kind, shown, **fields):
    """At the client's table, until a view passes `shown`."""
    message = kind(table=client.view.table.id, **fields)
    async with stage.timing(message.type):
        await client.send(message)
        await client.until(shown)


async def take_seat(stage, client, request, case="until the table is shown"):
    await client.unwatch()
    async with stage.timing(f"{request.type}, {case}"):
        return await client.take_seat(request)


async def looking(stage):
    async with stage.timing("A new socket, until its welcome"), stage.me.account.socket() as socket:
        await socket.recv()
    async with Client(stage.site.url) as visitor:
        await ask(stage, visitor, asked.Ping(), told.Pong)
        await ask(stage, visitor, asked.WatchLobby(), told.LobbyPage)
        await ask(stage, visitor, asked.WatchEvent(event=stage.stock.names["event"]), EventUpdate)
        await ask(stage, visitor, asked.WatchSeat(on=True), told.Reminder)
        async with stage.timing("watch"):
            await visitor.watch(stage.hosts[0].view.table.id)
        async with stage.timing("unwatch, and a ping"):
            await visitor.unwatch()
            await visitor.send(asked.Ping())
            await visitor.expect(told.Pong)


async def hosting(stage):
    me = stage.me
    table = (await take_seat(stage, me, asked.Open(setup=setup("HHH"), leave_game=True))).table.id
    async with Client(stage.site.url) as other:
        await take_seat(stage, other, asked.Sit(table=table, chair=1))
        await act(stage, other, asked.Move, lambda view: view.you.seat == 2, chair=2)
        await act(stage, other, asked.Unready, lambda view: not view.table.chairs[2].ready)
        await act(stage, other, asked.Ready, lambda view: view.table.chairs[2].ready)
        say = asked.Say(room=table, id=new_id(), text="Kolay gelsin")
        await ask(stage, other, say, told.Chat, lambda chat: chat.lines)
        await act(stage, me, asked.Remove, lambda view: view.table.removed, player=other.player.id)
        await act(stage, me, asked.Readmit, lambda view: not view.table.removed, player=other.player.id)
    match = setup("HHH", target=101)
    await act(stage, me, asked.Configure, lambda view: view.table.options.target, setup=match)
    await act(stage, me, asked.Fill, lambda view: view.table.game)
    await me.until(my_turn)
    await ask(
        stage, me, asked.AskHint(table=table, deal=deal_of(me).id, ply=len(deal_of(me).plays)), told.Hint
    )
    await act(stage, me, asked.Pace, lambda view: view.you.quick, quick=True)
    await act(stage, me, asked.Pause, lambda view: view.table.paused, paused=True)


async def playing(stage):
    me = stage.me
    await me.take_seat(asked.Open(setup=setup("HCC"), leave_game=True))
    other = await guest(stage.connect, me, 1)
    own = partial(act, stage, other)
    await own(asked.Leave, lambda view: view.table.chairs[1].held, occupancy=leave(other).occupancy)
    await own(asked.Reclaim, lambda view: not view.table.chairs[1].held)
    await play_deal([me, other])
    await own(asked.ChangePartners, lambda view: view.you.seat != 1, change=True)
    await other.close()


async def starting(stage):
    replay = asked.ReplayDeck(deal=stage.stock.names["deal"], seat=0, leave_game=True)
    kept = (await stage.me.account.invitations())[-1]
    async with Client(stage.site.url) as visitor:
        await take_seat(
            stage, visitor, asked.Sit(table=kept.table, chair=1, key=kept.invite.key), "by an invitation"
        )
        await take_seat(
            stage, stage.me, asked.SitWithGroup(group=stage.stock.names["group"], leave_game=True)
        )
        for request in (
            asked.PlayNow(),
            asked.Learn(leave_game=True),
            asked.PlayLadder(step=5, leave_game=True),
            asked.PlayDaily(leave_game=True),
            replay,
        ):
            view = await take_seat(stage, visitor, request)
            if view.table.guided:
                coach = asked.AskCoach(table=view.table.id, deal=deal_of(visitor).id, ply=0)
                await ask(stage, visitor, coach, told.Hint)
                await act(stage, visitor, asked.TeaBreak, lambda view: view.table.tea_break, on=True)


def measure():
    return rows_of(
        dict.fromkeys((looking, hosting, playing, starting), 15), set(MESSAGES) - {"play", "answer"}
    )
