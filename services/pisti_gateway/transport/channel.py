"""One table's updates, put in order for the sockets that watch it here."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pisti_gateway.transport.lines import Lines
from pisti_gateway.visitors import Visitor
from pisti_protocol.internal import to_table
from pisti_protocol.internal.envelope import Envelope, unseal, unseal_closing
from pisti_protocol.internal.to_chat import Readers, RoomChat
from pisti_protocol.internal.to_table import PlayCard
from pisti_runtime.logs import log


class Watcher(ABC):
    __slots__ = ("audience", "early", "player", "seated", "shown", "version", "visitor")
    in_room: ClassVar[bool] = True
    """The table is the room that the socket follows, so it gets the chat."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor, self.player = visitor, visitor.player.id
        self.version = 0
        """Of the last view sent; 0 until one has been, which is also what admits the watcher to the chat."""
        self.shown: Envelope | None = None
        """That view, if the socket is in the room."""
        self.seated = False
        """Whether that view was addressed to this player."""
        self.early: Envelope | None = None
        """The newest update that came before the first view. It waits, since it may be an old one, late."""
        self.audience = 0
        """How many spectators it was last told of."""

    def may_read(self, readers: Readers) -> bool:
        return bool(self.version and self.shown and readers.include(self.player, self.shown.period))

    @abstractmethod
    def show(self, envelope: Envelope) -> None: ...

    @abstractmethod
    def close(self, table: str) -> None: ...


@dataclass(slots=True)
class Unconfirmed:
    command: PlayCard
    first: float
    """When this socket began to try."""
    last: float


class Channel:
    def __init__(self, table: str, mend: Callable[["Channel"], object]) -> None:
        self.table = table
        self._mend = mend
        self.watchers: list[Watcher] = []
        self.version = 0
        self.worker = to_table.ANY
        self.solo = False
        self.vacant = False
        """The table is closed, and its watchers see its invitation's waiting room."""
        self.settled = 0
        """No update up to this version is still expected."""
        self.in_doubt = False
        """One came all the same: it is late, or Redis lost a write and its version was used again."""
        self.unconfirmed: dict[Visitor, Unconfirmed] = {}
        """Each socket's latest play since the last update."""
        self._lines = Lines()

    def receive(self, subject: str, data: bytes) -> None:
        if subject.endswith(".chat"):
            if chat := self._lines.news_in(data):
                frame, readers = chat.to_bytes(), RoomChat.model_validate_json(data).readers
                for watcher in self.watchers:
                    if watcher.may_read(readers) or (chat.erased and watcher.version and watcher.in_room):
                        watcher.visitor.hear(chat, frame)
            return
        if self.vacant:
            # It may be from the last sitting, late, so only the stored view can tell.
            self._mend(self)
            return
        try:
            envelope = unseal(data)
        except ValueError:
            if (closed_at := unseal_closing(data)) is None:
                log.warning("malformed update", table=self.table)
            else:
                self.close([watcher for watcher in self.watchers if 0 < watcher.version <= closed_at])
            return
        if envelope.version > self.settled:
            self.settled = envelope.version
        else:
            self.in_doubt = True
        self._note(envelope)
        for watcher in self.watchers.copy():
            if watcher.version:
                # Workers publish independently, so an update can arrive after a newer one.
                if envelope.version > watcher.version:
                    watcher.show(envelope)
            elif not watcher.early or watcher.early.version < envelope.version:
                watcher.early = envelope

    def show_stored(self, snapshot: Envelope, watchers: list[Watcher]) -> None:
        """`snapshot` was asked for after these watchers came, so it is no older than any view they had."""
        for watcher in watchers:
            early, watcher.early = watcher.early, None
            for envelope in (snapshot, early):
                if envelope and watcher in self.watchers:
                    self._note(envelope)
                    if envelope.version > watcher.version:
                        watcher.show(envelope)

    def _note(self, envelope: Envelope) -> None:
        if envelope.version > self.version > 0:
            self.in_doubt = False
            self.unconfirmed.clear()
        if envelope.version >= self.version:
            self.version, self.worker = envelope.version, envelope.worker
            self.solo, self.vacant = envelope.solo, False

    def show_vacant(self, room: Envelope, watcher: Watcher) -> None:
        """Unless the watcher has been shown the open table in the meantime."""
        if watcher in self.watchers and not watcher.version:
            watcher.early = None
            watcher.show(room)

    def rewind(self, watchers: list[Watcher]) -> None:
        """Redis has gone back to an earlier version, as after a failover: the stored view is the truth."""
        self.version = self.settled = 0
        self.in_doubt = False
        for watcher in watchers:
            watcher.version, watcher.early = 0, None

    def close(self, watchers: list[Watcher]) -> None:
        for watcher in watchers:
            if watcher in self.watchers:
                watcher.close(self.table)

    def seated_players(self) -> str:
        """A lone player's link is checked often, so that their game stands before the clock runs out."""
        here = {w.player for w in self.watchers if w.seated and (not self.solo or w.visitor.wire.answers())}
        return ",".join(sorted(here))

    def spectators(self) -> int:
        unseated = [w for w in self.watchers if not w.seated and w.version and w.in_room]
        return len({w.player for w in unseated if not w.visitor.player.engine}) if unseated else 0
