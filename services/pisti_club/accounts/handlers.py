"""Requests about accounts. Hashing happens between transactions, never inside one."""

from contextlib import suppress

from sqlalchemy import Connection

from pisti_club.accounts import guesses, guests, records
from pisti_club.accounts.passwords import Passwords
from pisti_club.accounts.records import Account
from pisti_club.context import Club
from pisti_club.daily.board import standing
from pisti_club.friends import ties
from pisti_club.ladder.records import rank_of
from pisti_protocol.accounts import Me
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club, to_lobby
from pisti_protocol.internal.calls import AboutPlayer, Identity, PlayerState
from pisti_protocol.internal.to_club import Admitted, Caller
from pisti_protocol.text import clean_username, username_look

_EXPIRE_SECONDS = 600
_LOBBY_SECONDS = 1


async def serve(club: Club) -> None:
    bus, database, handlers = club.bus, club.database, AccountHandlers(club)
    club.tasks.every(_EXPIRE_SECONDS, lambda: database.write(guesses.expire))
    await bus.answer(to_club.ME, handlers.me)
    await bus.answer(to_club.SIGN_UP, handlers.sign_up)
    await bus.answer(to_club.SIGN_IN, handlers.sign_in)
    await bus.answer(to_club.RECOVER, handlers.recover)
    await bus.answer(to_club.CHANGE_PASSWORD, handlers.change_password)
    await bus.answer(to_club.NEW_RECOVERY_CODE, handlers.new_recovery_code)
    await bus.answer(to_club.DELETE_SELF, handlers.delete_self)
    await bus.answer(to_club.END_DEVICE, handlers.end_device)
    await bus.obey(to_club.SETTLE_GUEST, handlers.settle_guest)
    await bus.answer(to_club.FIND_ACCOUNT, lambda ask: database.read(records.player_named, ask.username))


class AccountHandlers:
    def __init__(self, club: Club) -> None:
        self._bus = club.bus
        self._database = club.database
        self._announcer = club.announcer
        self._data = club.player_data
        self._calendar = club.calendar
        self._passwords = Passwords()

    async def me(self, credential: to_club.Credential) -> Me:
        def read(connection: Connection) -> tuple[Me, guests.FormerGuest | None]:
            player = credential.identity.player
            account = records.of_player(connection, player.id)
            me = Me(
                player=player,
                username=account.username if account else None,
                moderator=bool(account and account.moderator),
                friend_requests=len(ties.asking(connection, player.id)),
                guest=None,
                daily=standing(connection, player.id, self._calendar.today),
                rank=rank_of(connection, player.id),
            )
            return me, guests.former(connection, self._data, credential) if account else None

        me, guest = await self._database.read(read)
        if guest and (guest.has_any or await self._has_seat(guest.offer.player.id)):
            me.guest = guest.offer
        return me

    async def sign_up(self, ask: to_club.SignIn) -> Admitted:
        username = clean_username(ask.login.username)
        await self._database.read(records.check_free, ask, username)
        password = await self._passwords.hash_new(ask.login.password, username)
        admitted = await self._database.write(records.create, ask, username, password)
        await self._announcer.announce_name(admitted.credential.identity)
        return admitted

    async def sign_in(self, ask: to_club.SignIn) -> Admitted:
        account = await self._database.read(records.by_username, ask.login.username)
        checked = await self._check(ask, account, ask.login.username, ask.login.password)
        return await self._announced(ask, await self._database.write(records.sign_in, ask, checked))

    async def recover(self, ask: to_club.Recover) -> Admitted:
        account = await self._database.read(records.to_recover, ask.recovery.username, ask.recovery.code)
        password = await self._passwords.hash_new(ask.recovery.password, account.username)
        return await self._announced(ask, await self._database.write(records.recover, ask, account, password))

    async def change_password(self, ask: to_club.Confirm) -> Admitted:
        account = await self._confirm(ask)
        password = await self._passwords.hash_new(ask.new_password, account.username)
        return await self._announced(
            ask, await self._database.write(records.change_password, ask, account, password)
        )

    async def new_recovery_code(self, ask: to_club.Confirm) -> Admitted:
        return await self._database.write(records.replace_recovery_code, ask, await self._confirm(ask))

    async def delete_self(self, ask: to_club.DeleteSelf) -> Identity:
        proven, (password, code) = None, (ask.proof.password, ask.proof.code)
        if (password or code) and (account := await self._database.read(records.of_device, ask.credential)):
            if password:
                proven = await self._check(ask, account, account.username, password)
            elif code:
                proven = await self._database.read(records.to_recover, account.username, code)
        departure = await self._database.write(records.delete_self, self._data, ask, proven)
        return await self._announcer.announce_departure(departure)

    async def end_device(self, ask: to_club.EndDevice) -> PlayerState:
        await self._database.write(records.end_device, ask)
        return await self._announcer.announce(ask.credential.identity.id)

    async def settle_guest(self, ask: to_club.SettleGuest) -> None:
        if guest := await self._database.write(guests.settle, self._data, ask):
            await self._announcer.announce(ask.credential.identity.id)
            await self._announcer.announce_departure(guest)

    async def _has_seat(self, player: str) -> bool:
        with suppress(Refusal):
            about = AboutPlayer(player=player)
            return bool((await self._bus.call(to_lobby.WHEREABOUTS, about, seconds=_LOBBY_SECONDS)).table)
        return False

    async def _confirm(self, ask: to_club.Confirm) -> Account:
        account = await self._database.read(records.of_caller, ask)
        return await self._check(ask, account, account.username, ask.password)

    async def _check(self, caller: Caller, account: Account | None, username: str, password: str) -> Account:
        browser, source, look = caller.credential, caller.address, username_look(username)
        if account and browser and account.player in (browser.identity.id, browser.known):
            source = browser.device
        guess = await self._database.write(guesses.begin, look, source, trusted=source != caller.address)
        try:
            right = await self._passwords.matches(account.password if account else None, password)
        except Refusal:
            await self._database.write(guesses.withdraw, guess)
            raise
        if not (account and right):
            await self._database.write(guesses.mark_wrong, guess)
            raise Refusal("wrong_password", "the username or the password is wrong")
        await self._database.write(guesses.forgive, look, source)
        return account

    async def _announced(self, caller: Caller, admitted: Admitted) -> Admitted:
        """The recovery code is in this answer alone, so nothing here may fail."""
        former = caller.credential.identity if caller.credential else None
        for player in {admitted.credential.identity.id, *([former.id] if former and former.revision else [])}:
            with suppress(Refusal):
                await self._announcer.announce(player)
        return admitted
