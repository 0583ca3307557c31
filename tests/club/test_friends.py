from pisti_club import blocks_and_bans, inbox
from pisti_club.friends import ties
from pisti_club.history.reader import HistoryReader
from pisti_protocol.internal.to_club import AskProfile, Tie
from tests.club.letters import played
from tests.table.room import AYŞE, BARAN, CEM


async def both_ways(database, *changes):
    """What each of the two is to the other afterwards."""
    for person, change in changes:
        await database.write(
            ties.change, Tie(player=person, other=(BARAN if person is AYŞE else AYŞE).id, change=change)
        )
    return [
        (await database.read(ties.relations, one.id)).get(other.id)
        for one, other in ((AYŞE, BARAN), (BARAN, AYŞE))
    ]


async def test_friends_are_asked_accepted_and_parted_by_either(database):
    assert await both_ways(database, (AYŞE, "befriend"), (AYŞE, "befriend")) == ["asked", "asking"]
    assert await both_ways(database, (BARAN, "befriend")) == ["friend", "friend"]
    assert await both_ways(database, (BARAN, "part")) == [None, None]
    assert await both_ways(database, (AYŞE, "befriend"), (BARAN, "part")) == [None, None]


async def test_a_block_ends_a_friendship_hides_requests_and_cannot_be_undone_by_the_blocked(database):
    await both_ways(database, (AYŞE, "befriend"), (BARAN, "befriend"))
    assert await both_ways(database, (AYŞE, "block")) == ["blocked", None]
    assert await both_ways(database, (BARAN, "part"), (BARAN, "unblock"), (BARAN, "befriend")) == [
        "blocked",
        "asked",
    ]
    apart = await database.read(blocks_and_bans.apart, [AYŞE.id, BARAN.id, CEM.id])
    assert apart == {AYŞE.id: {BARAN.id}, BARAN.id: {AYŞE.id}}
    assert await both_ways(database, (AYŞE, "unblock")) == [None, None]


async def test_a_profile_shows_a_private_game_only_to_those_who_played_it(database):
    public, private, alone = played(seed=1), played(seed=2, private=True), played("CCC", seed=3, private=True)
    await database.write(inbox.store, [public, private, alone])
    for reader, seen in (
        (None, [public]),
        (CEM, [public]),
        (BARAN, [public, private]),
        (AYŞE, [public, private, alone]),
    ):
        profile = await HistoryReader(database, None, None).profile(
            AskProfile(player=AYŞE.id, reader=reader and reader.id)
        )
        assert {game.id for game in profile.games} == {letter.game.id for letter in seen}
        assert sum(counts.games for counts in profile.totals) == 3
