"""Who may moderate."""

from sqlalchemy import Connection

from pisti_club.accounts import records
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import Credential


def require(connection: Connection, actor: Credential | None) -> str | None:
    """The moderator's id. None stands for the operator, who may do everything."""
    if not actor:
        return None
    account = records.of_device(connection, actor)
    if not (account and account.moderator):
        raise Refusal("not_moderator", "only a moderator can do that")
    return account.player
