"""The club's subjects: all their tables, and all that they hold about a player."""

from pisti_club.accounts import holding as accounts
from pisti_club.archive import holding as archive
from pisti_club.daily import holding as daily
from pisti_club.db.schema import metadata
from pisti_club.engines import holding as engines
from pisti_club.friends import holding as friends
from pisti_club.groups import holding as groups
from pisti_club.invitations import holding as invitations
from pisti_club.ladder import holding as ladder
from pisti_club.moderation import holding as moderation
from pisti_club.players import holding as players
from pisti_club.players.player_data import PlayerData
from pisti_club.push import holding as push
from pisti_club.ratings import holding as ratings
from pisti_club.tournaments import holding as tournaments
from pisti_club.training import holding as training

__all__ = ["PLAYER_DATA", "metadata"]

# In the order of the export. A yazboz is handed over from games that still name the guest.
_SUBJECTS = (
    players,
    accounts,
    engines,
    ratings,
    ladder,
    training,
    daily,
    tournaments,
    invitations,
    groups,
    friends,
    push,
    moderation,
    archive,
)
PLAYER_DATA = PlayerData([holding for subject in _SUBJECTS for holding in subject.HOLDINGS])
