"""Requests about engines. Gateways hear at once of each device that ends."""

from contextlib import suppress

from pisti_club.context import Club
from pisti_club.engines import records
from pisti_club.news import player_states
from pisti_protocol.engines import NewToken
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club_engines as asked
from pisti_protocol.internal.calls import PlayerState
from pisti_protocol.internal.to_club import Credential


async def serve(club: Club) -> None:
    bus, database, announcer = club.bus, club.database, club.announcer

    async def replace_token(ask: asked.AboutOwnEngine) -> NewToken:
        new = await database.write(records.replace_token, ask)
        # The token is in this answer alone.
        with suppress(Refusal):
            await announcer.announce(ask.engine)
        return new

    async def revoke_token(ask: asked.AboutOwnEngine) -> PlayerState:
        await database.write(records.revoke_token, ask)
        return await announcer.announce(ask.engine)

    async def delete(ask: asked.AboutOwnEngine) -> PlayerState:
        await announcer.announce_departure(await database.write(records.delete, club.player_data, ask))
        return await database.read(player_states.of_player, ask.engine)

    async def sign_in(ask: asked.SignIn) -> Credential:
        credential = await database.write(records.sign_in, ask)
        await announcer.announce(credential.identity.id)
        return credential

    await bus.answer(asked.MAKE, lambda ask: database.write(records.make, ask))
    await bus.answer(asked.OWN, lambda owner: database.read(records.owned, owner))
    await bus.answer(asked.REPLACE_TOKEN, replace_token)
    await bus.answer(asked.REVOKE_TOKEN, revoke_token)
    await bus.answer(asked.DELETE, delete)
    await bus.answer(asked.SIGN_IN, sign_in)
    await bus.answer(asked.DESCRIBE, lambda ask: database.read(records.describe, ask))
