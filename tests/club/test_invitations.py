import pytest

from pisti_club import inbox
from pisti_club.invitations import records
from pisti_club.players import register
from pisti_club.subjects import PLAYER_DATA
from pisti_protocol.errors import Refusal
from pisti_protocol.http import Admission
from pisti_protocol.internal.to_club import OwnInvitation
from tests.club.letters import invitation, invited
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM


async def use(database, kept, days_ago=0):
    await database.write(inbox.store, [invited(kept, days_ago)])


async def found(database, kept):
    try:
        by_code = await database.read(records.by_code, kept.invite.code.lower())
    except Refusal:
        by_code = None
    try:
        return await database.read(records.find, Admission(table=kept.table, key=kept.invite.key))
    except Refusal:
        assert by_code is None
        return None


async def listed(database, person=AYŞE):
    return [each.table for each in (await database.read(records.of_host, person.id)).invitations]


async def test_an_invitation_lasts_thirty_days_from_its_last_use(database):
    used, lapsed, solo = invitation(), invitation(), invitation("CCC")
    await use(database, used, 50)
    await use(database, used, 29.9)
    await use(database, used.model_copy(update={"setup": setup("H", private=True)}), 40)
    await use(database, lapsed, 30.1)
    await use(database, solo)
    assert [await found(database, each) for each in (used, lapsed, solo)] == [used, None, solo]
    assert await listed(database) == [used.table]
    assert await database.read(records.expired) == [lapsed.table]
    await database.write(records.delete_expired, [lapsed.table, used.table])
    assert (await database.read(records.expired), await found(database, used)) == ([], used)


async def test_only_its_host_replaces_a_link_and_no_late_letter_brings_the_old_one_back(database):
    await use(database, old := invitation())
    with pytest.raises(Refusal):
        await database.write(records.replace, OwnInvitation(player=BARAN.id, table=old.table))
    new = await database.write(records.replace, OwnInvitation(player=AYŞE.id, table=old.table))
    (order,) = await database.read(records.untold)
    await database.write(records.mark_told, order)
    await use(database, old)
    assert await found(database, old) is None
    assert (await found(database, new)).setup == old.setup
    # That letter shows that its table still has the old key.
    assert await database.read(records.untold) == [order]


async def test_an_invitation_stays_gone_once_withdrawn_or_once_its_host_is_deleted(database):
    withdrawn, orphan, late = invitation(), invitation(), invitation()
    for kept in (withdrawn, orphan):
        await use(database, kept)
    await database.write(records.replace, OwnInvitation(player=AYŞE.id, table=withdrawn.table), withdraw=True)
    assert await listed(database) == [orphan.table]
    await database.write(PLAYER_DATA.erase, AYŞE.id)
    for kept in (withdrawn, orphan, late):
        await use(database, kept)
        assert await found(database, kept) is None


async def test_an_invitation_that_was_filled_with_computers_keeps_them_and_stays_listed(database):
    await use(database, kept := invitation("CCC").model_copy(update={"filled": True}))
    assert (await found(database, kept), await listed(database)) == (kept, [kept.table])


async def test_the_removed_are_named_for_the_host_until_a_new_link_lets_them_back(database):
    await database.write(register.enrol, [BARAN])
    await use(database, old := invitation().model_copy(update={"removed": [BARAN.id, CEM.id]}))
    assert (await found(database, old)).removed_guests == [BARAN]
    new = await database.write(records.replace, OwnInvitation(player=AYŞE.id, table=old.table))
    await use(database, old)
    assert (await found(database, new)).removed == []
