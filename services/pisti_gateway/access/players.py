"""Who a credential's player is now. The club knows; without it, the latest that was heard holds."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Literal

from cachetools import LRUCache, TTLCache

from pisti_gateway.health import Health
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club, to_gateway
from pisti_protocol.internal.calls import Identity, Nothing, PlayerState
from pisti_protocol.internal.to_club import Credential
from pisti_protocol.players import Player
from pisti_protocol.text import new_name
from pisti_runtime.batches import Batches
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks, until_done

Ending = Literal["deleted", "signed_out"]
_REMEMBERED = 50_000
_CHECK_LASTS_SECONDS = 10
_ANSWER_SECONDS, _SIGN_OUT_SECONDS, _CONFIRM_SECONDS = 1, 2, 4
_SIGN_OUTS_IN_A_COOKIE = 5
_NOBODY = frozenset[str]()
_PER_MESSAGE = 200


class Players:
    def __init__(self, bus: Bus, tasks: Tasks, health: Health) -> None:
        self._bus = bus
        self._tasks = tasks
        self._health = health
        self._states: LRUCache[str, PlayerState] = LRUCache(_REMEMBERED)
        self._ended: LRUCache[tuple[str, str], bool] = LRUCache(_REMEMBERED)
        self._checked: TTLCache[tuple[str, str], int] = TTLCache(_REMEMBERED, _CHECK_LASTS_SECONDS)
        """The player's revision when the club last confirmed that device."""
        self._checks = Batches[tuple[Credential, asyncio.Future[None]]](tasks, self._ask_club)

    def new(self, known: str | None = None) -> Credential:
        """It costs the club no row until its player does something that lasts."""
        credential = Credential(identity=Identity(id=new_id(), name=new_name()), device=new_id(), known=known)
        self._checked[_key(credential)] = 0
        return credential

    def note(self, state: PlayerState) -> None:
        player = state.identity.id
        self._ended.update({(player, device): True for device in state.ended})
        known = self._states.get(player)
        if not known or known.identity.revision <= state.identity.revision:
            self._states[player] = state

    def note_ended(self, player: str, device: str) -> None:
        self._ended[player, device] = True

    def note_identity(self, identity: Identity) -> None:
        """From the answer to a request, which may overtake the news of it."""
        if self.latest(identity) is identity:
            self.note(PlayerState(identity=identity, blocked=list(self.blocked_by(identity.id))))

    def latest(self, identity: Identity) -> Identity:
        known = self._states.get(identity.id)
        return known.identity if known and known.identity.revision >= identity.revision else identity

    def blocked_by(self, player: str) -> frozenset[str]:
        known = self._states.get(player)
        return frozenset(known.blocked) if known and known.blocked else _NOBODY

    def ending(self, credential: Credential) -> Ending | None:
        """Why it is void, if it is."""
        if self.latest(credential.identity).deleted:
            return "deleted"
        return "signed_out" if _key(credential) in self._ended else None

    def is_checked(self, credential: Credential) -> bool:
        return self._checked.get(_key(credential), -1) >= self.latest(credential.identity).revision

    async def check(self, credential: Credential) -> Credential:
        """The credential with its player's present identity. Waits little for the club, and never fails."""
        if not self.is_checked(credential) and "club" not in self._health.status.down:
            answered = asyncio.get_running_loop().create_future()
            self._checks.add((credential, answered))
            await asyncio.wait([answered], timeout=_ANSWER_SECONDS)
        return credential.model_copy(update={"identity": self.latest(credential.identity)})

    async def confirm(self, credential: Credential) -> Credential:
        """As `check`, but it fails unless the club has answered."""
        if not self.is_checked(credential) and not self.ending(credential):
            await self._identify([credential], _CONFIRM_SECONDS)
        return credential.model_copy(update={"identity": self.latest(credential.identity)})

    async def sign_out(self, credential: Credential) -> Credential:
        """Returns a new guest's. If the club does not answer, both that and this gateway tell it later."""
        player, successor = credential.identity.id, self.new(known=credential.identity.id)
        try:
            await self._end(credential)
        except Refusal:
            self.note_ended(player, credential.device)
            news = to_gateway.PlayerNews(player=player, signed_out=credential.device)
            await self._bus.publish(to_gateway.PLAYER.to(player), news)
            self._tasks.spawn(until_done(partial(self._end, credential)))
            unheard = [*credential.signed_out, to_club.Device(player=player, device=credential.device)]
            successor.signed_out = unheard[-_SIGN_OUTS_IN_A_COOKIE:]
        return successor

    async def _end(self, credential: Credential) -> None:
        ask = to_club.EndDevice(credential=credential, device=credential.device)
        self.note(await self._bus.call(to_club.END_DEVICE, ask, seconds=_SIGN_OUT_SECONDS))

    async def rename(self, player: Player) -> Identity:
        ask = to_club.Rename(player=player, asked=(await self._bus.call(to_club.NUMBER, Nothing())).number)
        self.note_identity(renamed := await self._bus.call(to_club.RENAME, ask))
        return renamed

    async def _ask_club(self, checks: list[tuple[Credential, asyncio.Future[None]]]) -> None:
        with suppress(Refusal):
            for first in range(0, len(checks), _PER_MESSAGE):
                await self._identify(
                    [shown for shown, _ in checks[first : first + _PER_MESSAGE]], _ANSWER_SECONDS
                )
        for _, answered in checks:
            answered.set_result(None)

    async def _identify(self, shown: list[Credential], seconds: float) -> None:
        known = (
            await self._bus.call(to_club.IDENTIFY, to_club.Credentials(shown=shown), seconds=seconds)
        ).known
        for state in known:
            self.note(state)
        revisions = {state.identity.id: state.identity.revision for state in known}
        for each in shown:
            self._checked[_key(each)] = max(each.identity.revision, revisions.get(each.identity.id, 0))


def _key(credential: Credential) -> tuple[str, str]:
    return credential.identity.id, credential.device
