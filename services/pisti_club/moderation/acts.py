"""What moderators and the operator do to players."""

from typing import NamedTuple

from sqlalchemy import Connection

from pisti_club.accounts import records
from pisti_club.groups import records as groups
from pisti_club.moderation import log, moderators, reports, sanctions
from pisti_club.players import register
from pisti_club.players.player_data import Departure, PlayerData
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.calls import Identity
from pisti_protocol.internal.to_club import Administer, Moderate, Sanction, SanctionAddress
from pisti_protocol.moderation import Act, SanctionKind
from pisti_protocol.players import Player
from pisti_protocol.text import clean_note


class FromChat(NamedTuple):
    """What an act needs to know of the player's lines."""

    text: str | None = None
    address: str | None = None
    writer: Player | None = None
    """A guest may have no row yet, and the log should still name them."""


def check(connection: Connection, ask: Moderate) -> str | None:
    """Returns the moderator, as `moderators.require` does."""
    moderator = moderators.require(connection, ask.moderator)
    clean_note(ask.act.reason)
    account = records.of_player(connection, ask.act.player)
    if moderator and account and account.moderator and ask.act.kind in ("mute", "ban", "reset_name"):
        raise Refusal("protected", "only the operator can do that to a moderator")
    return moderator


def moderate(connection: Connection, ask: Moderate, chat: FromChat) -> Identity | None:
    """Returns the player's identity if their name has changed. An act that changes nothing is not logged."""
    moderator, act = check(connection, ask), ask.act
    register.enrol(connection, [chat.writer] if chat.writer else [])
    identity = register.identity(connection, act.player)
    deleted = bool(identity and identity.deleted)
    closed = bool(act.report and reports.close(connection, act.report, moderator))
    if (act.kind == "dismiss" and not closed) or (
        act.kind == "remove_line"
        and any(each.about == act.line for each in log.on_players(connection, [act.player]))
    ):
        return None
    entry = log.Entry(
        act.kind,
        moderator,
        act.player,
        about={"remove_line": act.line, "dismiss": act.report, "reset_group": act.room}.get(act.kind),
        reason="" if deleted else clean_note(act.reason),
        minutes=act.minutes if act.kind in ("mute", "ban") else None,
        removed=_taken_away(connection, act, identity) or chat.text,
        id=ask.id,
    )
    if not log.record(connection, entry):
        return None
    if act.kind == "mute" or act.kind == "ban":
        _sanction(connection, ask, act.kind, entry.reason, chat)
    elif act.kind == "reset_group":
        groups.reset_texts(connection, act.room)
    elif act.kind == "reset_name" and not deleted:
        # Or its owner could make the engine again under that name.
        if identity and (account := records.of_player(connection, act.player)) and account.owner:
            register.close_name(connection, account.owner, identity.name)
        return register.reset_name(connection, act.player)
    return None


def _taken_away(connection: Connection, act: Act, identity: Identity | None) -> str | None:
    if act.kind != "reset_group":
        return identity.name if identity and act.kind == "reset_name" else None
    if not (group := groups.find(connection, act.room)):
        raise Refusal("no_group", "that group has closed")
    return " · ".join(filter(None, (group.name, group.notice)))


def sanction_address(connection: Connection, ask: SanctionAddress) -> None:
    kind, seconds, reason = ask.sanction.kind, ask.sanction.seconds, clean_note(ask.sanction.reason or "")
    if log.record(connection, log.Entry(kind, None, reason=reason, minutes=seconds / 60, id=ask.id)):
        sanctions.impose(connection, ask.sanction.model_copy(update={"reason": reason or None}))


def administer(connection: Connection, data: PlayerData, ask: Administer) -> Departure | None:
    """Returns the player if they have been erased."""
    if ask.kind == "export" and register.is_deleted(connection, ask.player):
        raise Refusal("no_player", "that player has been deleted")
    is_new = log.record(connection, log.Entry(ask.kind, None, ask.player, id=ask.id))
    if is_new and ask.kind in ("grant", "revoke"):
        records.set_moderator(connection, ask.player, ask.kind == "grant")
    return data.erase(connection, ask.player) if ask.kind == "erase" else None


def _sanction(connection: Connection, ask: Moderate, kind: SanctionKind, reason: str, chat: FromChat) -> None:
    act = ask.act
    if not act.minutes:
        sanctions.lift(connection, kind, act.player)
        return
    address = (chat.address or reports.last_address(connection, act.player)) if act.address_too else None
    if act.address_too and not address:
        raise Refusal("no_line", "their address is not known, as they have written nothing lately")
    if address and address == ask.address:
        raise Refusal("protected", "that address is also yours", reason="own_address")
    for target in filter(None, (act.player, address)):
        sanction = Sanction(kind=kind, target=target, seconds=act.minutes * 60, reason=reason or None)
        sanctions.impose(connection, sanction, act.player)
