"""Requests about friends and blocks, and telling those whom a change concerns."""

from sqlalchemy import Connection

from pisti_club import blocks_and_bans
from pisti_club.context import Club
from pisti_club.friends import ties
from pisti_club.players import register
from pisti_club.push import records as push
from pisti_protocol.friends import Contacts
from pisti_protocol.internal import to_club
from pisti_protocol.internal.calls import AboutPlayers
from pisti_protocol.players import Player
from pisti_protocol.to_browser import ContactsChanged


async def serve(club: Club) -> None:
    bus, database, announcer = club.bus, club.database, club.announcer

    async def change(tie: to_club.Tie) -> None:
        if await database.write(ties.change, tie):
            await announcer.tell(tie.other, ContactsChanged())
        await announcer.announce(tie.player.id)
        await announcer.tell(tie.player.id, ContactsChanged())

    async def contacts(player: Player) -> Contacts:
        found = await database.read(_contacts, player.id)
        # A guest with no row yet has been asked, and whoever asked should see a name.
        if found.contacts and not await database.read(register.identity, player.id):
            await database.write(register.enrol, [player])
        return found

    await bus.answer(to_club.CONTACTS, contacts)
    await bus.obey(to_club.TIE, change)
    await bus.obey(to_club.REQUIRE_FRIENDS, lambda ask: database.read(ties.require_friends, ask))
    await bus.answer(to_club.APART, lambda about: database.read(_apart, about))


def _contacts(connection: Connection, player: str) -> Contacts:
    found = ties.contacts(connection, player)
    friends = {each.player.id: each for each in found.contacts if each.relation == "friend"}
    for subscription in push.of_players(connection, friends, None) if friends else ():
        friends[subscription.player].reachable = True
    return found


def _apart(connection: Connection, about: AboutPlayers) -> to_club.Apart:
    apart = blocks_and_bans.apart(connection, about.players)
    return to_club.Apart(by_player=apart, blockers=blocks_and_bans.blockers(connection, apart))
