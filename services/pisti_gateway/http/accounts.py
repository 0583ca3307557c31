"""The API of accounts and devices."""

from contextlib import nullcontext, suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from pisti_gateway.access.cookies import agent_of
from pisti_gateway.access.door import Caller
from pisti_gateway.access.limits import Limits
from pisti_gateway.http.description import OPEN
from pisti_gateway.http.guard import Admitted, EvenIfBanned, Leaving
from pisti_gateway.http.sessions import Sessions
from pisti_protocol.accounts import (
    Devices,
    Login,
    Me,
    NewRecoveryCode,
    Password,
    PasswordChange,
    Proof,
    Recovery,
)
from pisti_protocol.base import Id
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club
from pisti_protocol.internal.calls import Call, Sent
from pisti_protocol.players import Player
from pisti_runtime.bus import Bus

# Longer than the club lets a password wait.
_HASHING_SECONDS = 40


def routes(bus: Bus, limits: Limits, sessions: Sessions) -> APIRouter:
    router = APIRouter(tags=["accounts"])

    def sender(caller: Caller, request: Request) -> dict[str, Any]:
        limits.passwords.spend(caller.address)
        return {"credential": caller.credential, "address": caller.address, "agent": agent_of(request)}

    async def admit(
        call: Call[Sent, to_club.Admitted], ask: Sent, request: Request, response: Response
    ) -> NewRecoveryCode:
        admitted = await bus.call(call, ask, seconds=_HASHING_SECONDS, resend=False)
        sessions.players.note_identity(admitted.credential.identity)
        player = sessions.become(admitted.credential, request, response)
        return NewRecoveryCode(**vars(player), recovery_code=admitted.recovery_code)

    async def settle_guest(caller: Caller, *, bring: bool) -> Me:
        me = caller.require()
        limits.edit(me.identity.id, caller.address)
        await bus.call(to_club.SETTLE_GUEST, to_club.SettleGuest(credential=me, bring=bring), seconds=20)
        return await bus.call(to_club.ME, me)

    @router.post("/account", summary="Make the cookie's guest an account")
    async def sign_up(
        login: Login, caller: Admitted, request: Request, response: Response
    ) -> NewRecoveryCode:
        # It is a change of name too.
        sessions.sanctions.check_mute(caller.require().identity.id, caller.address)
        return await admit(
            to_club.SIGN_UP, to_club.SignIn(**sender(caller, request), login=login), request, response
        )

    @router.post("/sign-in", summary="Sign in to an account", openapi_extra=OPEN)
    async def sign_in(login: Login, caller: Admitted, request: Request, response: Response) -> Player:
        return await admit(
            to_club.SIGN_IN, to_club.SignIn(**sender(caller, request), login=login), request, response
        )

    @router.post("/sign-out", summary="Sign this device out, and go on as a new guest")
    async def sign_out(caller: Leaving, request: Request, response: Response) -> Player:
        successor = await sessions.players.sign_out(caller.require())
        # Afterwards, so that an address with no new players left can still sign out.
        limits.new_players.spend(caller.address)
        return sessions.become(successor, request, response)

    @router.post("/account/recover", summary="Set a new password with the recovery code", openapi_extra=OPEN)
    async def recover_account(
        recovery: Recovery, caller: Admitted, request: Request, response: Response
    ) -> NewRecoveryCode:
        ask = to_club.Recover(**sender(caller, request), recovery=recovery)
        with limits.code(caller.address):
            return await admit(to_club.RECOVER, ask, request, response)

    @router.put("/account/password", summary="Change the password, and sign the other devices out")
    async def change_password(
        change: PasswordChange, caller: Admitted, request: Request, response: Response
    ) -> Player:
        ask = to_club.Confirm(**sender(caller, request), **vars(change))
        return await admit(to_club.CHANGE_PASSWORD, ask, request, response)

    @router.post("/account/recovery-code", summary="Replace the recovery code")
    async def replace_recovery_code(
        given: Password, caller: Admitted, request: Request, response: Response
    ) -> NewRecoveryCode:
        ask = to_club.Confirm(**sender(caller, request), password=given.password)
        return await admit(to_club.NEW_RECOVERY_CODE, ask, request, response)

    @router.delete("/me", summary="Delete the player, and go on as a new one")
    async def delete_me(
        caller: EvenIfBanned, request: Request, response: Response, proof: Proof | None = None
    ) -> Player:
        limits.edit(caller.require().identity.id, caller.address)
        limits.new_players.spend(caller.address, 0)
        proof = proof or Proof()
        if proof.password:
            limits.passwords.spend(caller.address)
        ask = to_club.DeleteSelf(credential=caller.credential, address=caller.address, agent="", proof=proof)
        with limits.code(caller.address) if proof.code else nullcontext():
            # A copy of a wrong password would count as another guess.
            seconds, resend = (_HASHING_SECONDS, False) if proof.password else (4, True)
            deleted = await bus.call(to_club.DELETE_SELF, ask, seconds=seconds, resend=resend)
        sessions.players.note_identity(deleted)
        with suppress(Refusal):
            limits.new_players.spend(caller.address)
        return sessions.become(sessions.players.new(), request, response)

    @router.post("/account/guest", summary="Bring along the guest that this device was")
    async def bring_guest(caller: Admitted) -> Me:
        return await settle_guest(caller, bring=True)

    @router.delete("/account/guest", summary="Decline to bring that guest along")
    async def leave_guest(caller: Admitted) -> Me:
        return await settle_guest(caller, bring=False)

    @router.get("/me/devices", summary="List the player's devices")
    async def devices(caller: Admitted) -> Devices:
        return await bus.call(to_club.DEVICES, caller.require())

    @router.delete("/me/devices/{device}", summary="Sign a device out")
    async def end_device(device: Id, caller: Admitted) -> Devices:
        me = caller.require()
        limits.edit(me.identity.id, caller.address)
        sessions.players.note(
            await bus.call(to_club.END_DEVICE, to_club.EndDevice(credential=me, device=device))
        )
        return Devices(devices=[]) if device == me.device else await bus.call(to_club.DEVICES, me)

    return router
