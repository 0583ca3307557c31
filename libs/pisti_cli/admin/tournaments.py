"""The operator's tournaments."""

from datetime import datetime
from zoneinfo import ZoneInfo

from pisti_cli.admin.link import parse_id, row
from pisti_cli.admin.starts import Start
from pisti_protocol.base import new_id
from pisti_protocol.events import EventChange, EventOrder, EventPlan, EventSummary, OrderKind
from pisti_protocol.internal import to_club_tournaments as club
from pisti_runtime.bus import Bus

_DONE: dict[OrderKind, str] = {
    "start": "has started",
    "end": "has ended",
    "delete": "is called off",
    "skip": "is skipped",
    "stop": "no longer recurs",
    "remove": "is without that player",
    "reset_name": "has a plain name",
}


async def add(bus: Bus, plan: EventPlan, every_days: int | None, zone: ZoneInfo) -> None:
    repeat = club.Repeat(every_days=every_days, zone=zone.key) if every_days else None
    ask = club.Organise(tournament=new_id(), plan=plan, organiser=None, repeat=repeat)
    await bus.call(club.ORGANISE, ask)
    added = (await bus.call(club.STATE, club.AskState(tournament=ask.tournament))).view
    assert added
    row("id", added.id)
    row("code", added.code)
    row("link", f"/e/{added.series or added.id}")
    row("starts", _when(added, zone))


async def list_all(bus: Bus, zone: ZoneInfo) -> None:
    for tournament in (await bus.call(club.LIST, club.AskList(reader=None, every=True))).listed:
        plan = tournament.plan
        row(
            tournament.id,
            tournament.phase,
            "listed" if plan.listed else "private",
            _when(tournament, zone),
            f"round {tournament.round} of {plan.rounds}",
            f"{tournament.entrants} entered",
            _rules(plan),
            plan.name,
        )


async def order(bus: Bus, typed: str, kind: OrderKind, player: str | None = None) -> None:
    """`typed` is an id, or a link as `add` prints it or a browser shows it."""
    tournament = parse_id(typed, "a tournament's id")
    ask = club.Order(tournament=tournament, actor=None, order=EventOrder(kind=kind, player=player))
    # A late copy of `start` would cut a break short.
    await bus.call(club.ORDER, ask, resend=False)
    print(f"Tournament {tournament} {_DONE[kind]}.")


async def change(bus: Bus, typed: str, wish: EventChange) -> None:
    tournament = parse_id(typed, "a tournament's id")
    await bus.call(club.AMEND, club.Amend(tournament=tournament, actor=None, change=wish), resend=False)
    print(f"Tournament {tournament} is changed.")


def _rules(plan: EventPlan) -> str:
    """The preset and what differs from it, by the names of `add`'s options."""
    differences = {
        "jack-pisti": plan.jack_pisti,
        "no-last-card-pisti": plan.last_card_pisti is False,
        "open-bottom": plan.open_bottom,
        "bluff": plan.bluff,
    }
    return "+".join([plan.rules, *(name for name, applies in differences.items() if applies)])


def _when(tournament: EventSummary, zone: ZoneInfo) -> str:
    if tournament.plan.starts_at is None:
        return "by its organiser"
    return str(Start(datetime.fromtimestamp(tournament.plan.starts_at / 1000, zone), tournament.every_days))
