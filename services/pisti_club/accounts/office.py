"""Requests that need a password. Hashing happens between transactions, never inside one."""

from contextlib import suppress

from pisti_club.accounts import guesses, guests, records
from pisti_club.accounts.passwords import Passwords
from pisti_club.accounts.records import Account
from pisti_club.db.database import Database
from pisti_club.players import devices
from pisti_club.players.desk import Desk
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club
from pisti_protocol.internal.calls import Papers, Standing
from pisti_protocol.internal.to_club import Admitted, Caller
from pisti_protocol.text import clean_username, username_look


class Office:
    def __init__(self, database: Database, desk: Desk) -> None:
        self._database = database
        self._desk = desk
        self._passwords = Passwords()

    async def sign_up(self, ask: to_club.SignIn) -> Admitted:
        username = clean_username(ask.login.username)
        await self._database.read(records.check_free, ask, username)
        password = await self._passwords.hash_new(ask.login.password, username)
        admitted = await self._database.write(records.create, ask, username, password)
        await self._desk.announce_name(admitted.credential.standing)
        return admitted

    async def sign_in(self, ask: to_club.SignIn) -> Admitted:
        account = await self._database.read(records.by_username, ask.login.username)
        checked = await self._check(ask, account, username_look(ask.login.username), ask.login.password)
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

    async def delete_self(self, ask: to_club.DeleteSelf) -> Standing:
        proven, proof = None, ask.proof
        if ask.credential and (
            account := await self._database.read(records.of_player, ask.credential.standing.id)
        ):
            await self._database.read(devices.require, ask.credential)
            if proof.password:
                proven = await self._check(ask, account, account.look, proof.password)
            elif proof.code:
                proven = await self._database.read(records.to_recover, account.username, proof.code)
        return await self._desk.announce_deletion(
            await self._database.write(records.delete_self, ask, proven)
        )

    async def end_device(self, ask: to_club.EndDevice) -> Papers:
        await self._database.write(records.end_device, ask)
        return await self._desk.announce(ask.credential.standing.id)

    async def settle_guest(self, ask: to_club.SettleGuest) -> None:
        if guest := await self._database.write(guests.settle, ask):
            await self._desk.announce_name(guest)
            await self._desk.announce(ask.credential.standing.id)

    async def expire(self) -> None:
        await self._database.write(guesses.expire)
        await self._database.write(devices.expire)

    async def _confirm(self, ask: to_club.Confirm) -> Account:
        account = await self._database.read(records.of_caller, ask)
        return await self._check(ask, account, account.look, ask.password)

    async def _check(self, caller: Caller, account: Account | None, look: str, password: str) -> Account:
        browser, source = caller.credential, caller.address
        if account and browser and account.player in (browser.standing.id, browser.known):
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
        former = caller.credential.standing if caller.credential else None
        for player in {admitted.credential.standing.id, *([former.id] if former and former.revision else [])}:
            with suppress(Refusal):
                await self._desk.announce(player)
        return admitted
