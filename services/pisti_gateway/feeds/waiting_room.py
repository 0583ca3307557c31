"""An invitation's table while nobody sits at it. It exists only as this view."""

from pisti_protocol.http import Admission
from pisti_protocol.internal import to_club
from pisti_protocol.internal.envelope import Envelope, seal, unseal
from pisti_protocol.views import TableView
from pisti_runtime.bus import Bus

_NO_WORKER = "0" * 16
_NO_PERIOD = -1


async def waiting_room(bus: Bus, admission: Admission) -> Envelope:
    kept = await bus.call(to_club.INVITATION, admission)
    view = TableView(
        id=kept.table,
        version=1,
        phase="waiting",
        host=0,
        options=kept.setup.options,
        chairs=kept.empty_chairs(),
        guided=False,
        group=kept.group,
        drop_in=False,
        paused=False,
        change_partners=False,
        terms=0,
        removed=kept.removed,
        lapsed={},
        clock=None,
        countdown=None,
        game=None,
    )
    return unseal(seal(_NO_WORKER, view, [], [], kept.invite.key, removed=kept.removed, period=_NO_PERIOD))
