"""Reading and erasing players' lines, through the chat service."""

from pisti_club.moderation import acts, sanctions
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_chat
from pisti_protocol.internal.calls import AboutPlayer
from pisti_protocol.internal.to_chat import AboutRoom, ChatLog, LoggedLine
from pisti_protocol.internal.to_club import FileReport
from pisti_protocol.moderation import Act
from pisti_runtime.bus import Bus

_CHAT_SECONDS = 1.5


class ChatLines:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    async def for_act(self, act: Act) -> acts.FromChat:
        if act.kind == "remove_line":
            lines = [logged.line for logged in await self._of(act.room, act.player)]
            found = (acts.FromChat(line.text, writer=line.player) for line in lines if line.id == act.line)
            return next(found, acts.FromChat())
        if act.kind in ("dismiss", "reset_group") or not act.minutes:
            return acts.FromChat()
        try:
            about = AboutPlayer(player=act.player)
            rooms = (await self._bus.call(to_chat.ROOMS, about, seconds=_CHAT_SECONDS)).rooms
            if rooms and (own := await self._of(rooms[-1], act.player)):
                return acts.FromChat(address=own[-1].address, writer=own[-1].line.player)
        except Refusal:
            if act.address_too:
                raise
        return acts.FromChat()

    async def evidence(self, room: str, ask: FileReport) -> list[LoggedLine]:
        """The reported player's lines that the reporter can have read."""
        known = (await self._log(room)).known_to(ask.reporter.id, ask.report.line)
        return [logged for logged in known if logged.line.player.id == ask.report.player]

    async def erase(self, target: str) -> None:
        """Of a player; or of those who wrote in the lobby from an address."""
        writers = {target}
        if sanctions.is_address(target):
            writers = {
                logged.line.player.id
                for logged in (await self._log("lobby")).lines
                if logged.address == target
            }
        for player in writers:
            await self._bus.call(to_chat.FORGET, AboutPlayer(player=player), seconds=_CHAT_SECONDS)

    async def _of(self, room: str, player: str) -> list[LoggedLine]:
        return [logged for logged in (await self._log(room)).lines if logged.line.player.id == player]

    async def _log(self, room: str) -> ChatLog:
        return await self._bus.call(to_chat.LOG, AboutRoom(room=room), seconds=_CHAT_SECONDS)
