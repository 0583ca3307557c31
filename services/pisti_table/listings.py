"""What the lobby is told of a table."""

from dataclasses import replace

from pisti_protocol.news import TableChanged, Tenancy
from pisti_table.chairs import wants
from pisti_table.state import Table
from pisti_table.views import chair_views


def listing(table: Table) -> TableChanged:
    return TableChanged(
        table=table.id,
        version=table.version,
        phase=table.phase,
        options=table.options,
        chairs=[replace(chair, ready=False) for chair in chair_views(table)],
        tenancies=[
            Tenancy(player=o.player.id, occupancy=o.occupancy, since=o.asked, granted=o.since, left=o.left)
            for _, o in table.seated()
        ],
        invite=table.invite,
        wants=wants(table),
        opened=table.opened,
        guided=table.guided,
    )
