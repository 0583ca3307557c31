"""The ladder, through all the services."""

from pisti_protocol import from_browser as asked
from pisti_protocol.to_browser import LobbyPage
from tests.services.climbs import play_until
from tests.services.games import refusal
from tests.sites import close_every_table, eventually


async def test_a_guest_beats_a_regular_before_a_spectator_and_has_that_rank(connect, site):
    await close_every_table(site)
    me, other = await connect(), await connect()
    assert (await me.account.me()).rank == 0
    table = (await me.play_ladder(2, clock=False)).table
    assert not table.options.clock

    await other.follow(asked.WatchLobby())
    page = await other.expect(LobbyPage, lambda page: table.id in [each.id for each in page.tables])
    assert [[c.step for c in each.chairs] for each in page.tables if each.id == table.id] == [[None, 2]]
    assert await refusal(other.take_seat(asked.Sit(table=table.id, chair=1))) == "chair_taken"
    assert (await other.watch(table.id)).you is None
    assert await refusal(me.play_ladder(3)) == "already_playing"

    result = await play_until(me, "won")

    async def ranked():
        return (await me.account.me()).rank

    assert await eventually(ranked) == (await other.account.profile(me.player.id)).rank == 2

    replay = await me.take_seat(asked.ReplayDeck(deal=result.sheet[-1].deal, seat=0))
    assert [chair.step for chair in replay.table.chairs] == [None, 2]
    # One that thinks with the network.
    await me.play_ladder(7)
    assert (await me.play_deal()).table.phase == "between"


async def test_a_step_that_the_ladder_has_not_is_refused(connect):
    me = await connect()
    for step in (0, 10):
        assert await refusal(me.take_seat(asked.PlayLadder.model_construct(step=step))) == "malformed"
