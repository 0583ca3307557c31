from sqlalchemy import Connection, update

from pisti_club.groups import members as membership
from pisti_club.groups import yazboz
from pisti_club.groups.tables import COUNTS, groups, members, season_lines, tallies
from pisti_club.players.holdings import Holding, Part, blank, nothing

_MEMBERSHIPS = Part(
    "groups",
    shown=(members.c.group_id, groups.c.name, members.c.role, members.c.since),
    where=lambda player: (members.c.player == player) & (groups.c.id == members.c.group_id),
)
_OWN_TALLIES = Part(
    "group_scores",
    shown=[*tallies.c["group_id", "period", *COUNTS[:3]]],
    where=lambda player: (tallies.c.player == player) & yazboz.PERSON,
)


def _hand_over_season_lines(connection: Connection, guest: str, heir: str) -> None:
    """A closed season stays as it was, so one in which both played has two lines of the heir's."""
    connection.execute(update(season_lines).where(season_lines.c.player == guest).values(player=heir))


HOLDINGS = (
    Holding(members.c.player, _MEMBERSHIPS, erase=membership.erase, hand_over=membership.hand_over),
    Holding(
        groups.c.named_by,
        Part("groups_named", shown=(groups.c.id, groups.c.name)),
        erase=blank(groups.c.named_by, named_by=None),
    ),
    Holding(
        groups.c.notice_by,
        Part("group_notices", shown=(groups.c.id, groups.c.notice)),
        erase=blank(groups.c.notice_by, notice=None, notice_by=None),
    ),
    # Whoever has a line has games too, so asking the yazboz would add nothing to an offer.
    Holding(tallies.c.player, _OWN_TALLIES, erase=yazboz.erase, hand_over=yazboz.hand_over, offered=False),
    *(
        Holding(column, None, erase=nothing, hand_over=nothing)
        for column in tallies.c["partner", "rival", "rival_partner"]
    ),
    # As in a tournament's standings, a deleted player's line stays, and has no name.
    Holding(season_lines.c.player, Part("seasons"), erase=nothing, hand_over=_hand_over_season_lines),
)
