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
from pisti_protocol.internal.calls import Nothing, Papers, Standing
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
        self._papers: LRUCache[str, Papers] = LRUCache(_REMEMBERED)
        self._ended: LRUCache[tuple[str, str], bool] = LRUCache(_REMEMBERED)
        self._checked: TTLCache[tuple[str, str], int] = TTLCache(_REMEMBERED, _CHECK_LASTS_SECONDS)
        """The player's revision when the club last confirmed that device."""
        self._checks = Batches[tuple[Credential, asyncio.Future[None]]](tasks, self._ask_club)

    def new(self, known: str | None = None) -> Credential:
        """It costs the club no row until its player does something that lasts."""
        credential = Credential(standing=Standing(id=new_id(), name=new_name()), device=new_id(), known=known)
        self._checked[_key(credential)] = 0
        return credential

    def note(self, papers: Papers) -> None:
        player = papers.standing.id
        self._ended.update({(player, device): True for device in papers.ended})
        known = self._papers.get(player)
        if not known or known.standing.revision <= papers.standing.revision:
            self._papers[player] = papers

    def note_ended(self, player: str, device: str) -> None:
        self._ended[player, device] = True

    def note_standing(self, standing: Standing) -> None:
        """From the answer to a request, which may overtake the news of it."""
        if self.latest(standing) is standing:
            self.note(Papers(standing=standing, blocked=list(self.blocked_by(standing.id))))

    def latest(self, standing: Standing) -> Standing:
        known = self._papers.get(standing.id)
        return known.standing if known and known.standing.revision >= standing.revision else standing

    def blocked_by(self, player: str) -> frozenset[str]:
        known = self._papers.get(player)
        return frozenset(known.blocked) if known and known.blocked else _NOBODY

    def ending(self, credential: Credential) -> Ending | None:
        """Why it is void, if it is."""
        if self.latest(credential.standing).deleted:
            return "deleted"
        return "signed_out" if _key(credential) in self._ended else None

    def is_checked(self, credential: Credential) -> bool:
        return self._checked.get(_key(credential), -1) >= self.latest(credential.standing).revision

    async def check(self, credential: Credential) -> Credential:
        """The credential with its player's present standing. Waits little for the club, and never fails."""
        if not self.is_checked(credential) and "club" not in self._health.status.down:
            answered = asyncio.get_running_loop().create_future()
            self._checks.add((credential, answered))
            await asyncio.wait([answered], timeout=_ANSWER_SECONDS)
        return credential.model_copy(update={"standing": self.latest(credential.standing)})

    async def confirm(self, credential: Credential) -> Credential:
        """As `check`, but it fails unless the club has answered."""
        if not self.is_checked(credential) and not self.ending(credential):
            await self._identify([credential], _CONFIRM_SECONDS)
        return credential.model_copy(update={"standing": self.latest(credential.standing)})

    async def sign_out(self, credential: Credential) -> Credential:
        """Returns a new guest's. If the club does not answer, both that and this gateway tell it later."""
        player, successor = credential.standing.id, self.new(known=credential.standing.id)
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

    async def rename(self, player: Player) -> Standing:
        ask = to_club.Rename(player=player, asked=(await self._bus.call(to_club.NUMBER, Nothing())).number)
        self.note_standing(renamed := await self._bus.call(to_club.RENAME, ask))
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
        for papers in known:
            self.note(papers)
        revisions = {papers.standing.id: papers.standing.revision for papers in known}
        for each in shown:
            self._checked[_key(each)] = max(each.standing.revision, revisions.get(each.standing.id, 0))


def _key(credential: Credential) -> tuple[str, str]:
    return credential.standing.id, credential.device
