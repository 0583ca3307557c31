"""`pisti admin event`."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import typer

from pisti_cli.admin.options import Data
from pisti_cli.admin.starts import Start, parse_start
from pisti_cli.house_rules import Bluff, JackPisti, LastCardPisti, OpenBottom, jack_points
from pisti_cli.up import DEFAULT_DATA

tournament = typer.Typer(
    no_args_is_help=True, help="Tournaments: add one, which may recur; list, change, start, skip or end them."
)
_DEFAULT_ZONE = "Europe/Istanbul"
_MOST_DAYS = 365


class Pairing(StrEnum):
    CHANGING = "changing"
    FIXED = "fixed"


class Rules(StrEnum):
    STANDARD = "standard"
    COFFEEHOUSE = "coffeehouse"


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise typer.BadParameter(f"{name!r} is not a time zone such as {_DEFAULT_ZONE}") from None


def _future_start(typed: str, zone: ZoneInfo) -> Start:
    try:
        start = parse_start(typed, zone)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--at") from None
    if start.at <= datetime.now(UTC):
        raise typer.BadParameter(f"{start.at.isoformat(' ', 'minutes')} has passed", param_hint="--at")
    return start


Zone = Annotated[
    ZoneInfo,
    typer.Option(
        "--zone",
        parser=_zone,
        envvar="PISTI_DAY_ZONE",
        metavar="ZONE",
        default_factory=lambda: _DEFAULT_ZONE,
        show_default=_DEFAULT_ZONE,
        help="The zone of the times. A series keeps its hour there.",
    ),
]
TournamentId = Annotated[str, typer.Argument(metavar="ID")]


@tournament.command()
def add(
    name: str,
    at: Annotated[
        str, typer.Option(metavar="TIME", help='Its start: "2027-01-08 21:00" or "08.01.2027 21:00".')
    ],
    zone: Zone,
    every: Annotated[
        int | None, typer.Option(min=1, max=_MOST_DAYS, metavar="DAYS", help="Have it recur.")
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, max=12)] = 4,
    deals: Annotated[int, typer.Option(min=1, max=6, help="In a round.")] = 3,
    pairing: Pairing = Pairing.CHANGING,
    rules: Rules = Rules.STANDARD,
    jack_pisti: JackPisti = None,
    last_card_pisti: LastCardPisti = None,
    open_bottom: OpenBottom = False,
    bluff: Bluff = False,
    private: Annotated[bool, typer.Option("--private", help="Keep it out of the lobby.")] = False,
    data: Data = DEFAULT_DATA,
) -> None:
    """Add a tournament, and print its id and code."""
    from pisti_cli.admin import link, tournaments
    from pisti_protocol.events import EventPlan

    start, printed_every = _future_start(at, zone)
    if printed_every and (printed_every > _MOST_DAYS or every not in (None, printed_every)):
        raise typer.BadParameter("give only the time here, and the days with --every", param_hint="--at")
    plan = EventPlan(
        name=name,
        starts_at=round(start.timestamp() * 1000),
        rules=rules.value,
        jack_pisti=jack_points(jack_pisti),
        last_card_pisti=last_card_pisti,
        open_bottom=open_bottom,
        bluff=bluff,
        rounds=rounds,
        deals=deals,
        pairing=pairing.value,
        listed=not private,
    )
    link.run(data, lambda bus: tournaments.add(bus, plan, every or printed_every, zone))


@tournament.command("list")
def list_all(zone: Zone, data: Data = DEFAULT_DATA) -> None:
    """List the unfinished tournaments, private ones too."""
    from pisti_cli.admin import link, tournaments

    link.run(data, lambda bus: tournaments.list_all(bus, zone))


@tournament.command()
def change(
    typed: TournamentId,
    zone: Zone,
    name: Annotated[str | None, typer.Option(help="Its new name.")] = None,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="Its new start.")] = None,
    onward: Annotated[bool, typer.Option("--onward", help="Also for the later ones of its series.")] = False,
    data: Data = DEFAULT_DATA,
) -> None:
    """Change the name or the time of a tournament that has not started."""
    from pisti_cli.admin import link, tournaments
    from pisti_protocol.events import EventChange

    if name is None and at is None:
        raise typer.BadParameter("give --name, --at or both")
    starts_at = None if at is None else round(_future_start(at, zone).at.timestamp() * 1000)
    wish = EventChange(name=name, starts_at=starts_at, onward=onward)
    link.run(data, lambda bus: tournaments.change(bus, typed, wish))


@tournament.command()
def start(typed: TournamentId, data: Data = DEFAULT_DATA) -> None:
    """Start a tournament now, or its next round."""
    from pisti_cli.admin import link, tournaments

    link.run(data, lambda bus: tournaments.order(bus, typed, "start"))


@tournament.command()
def end(typed: TournamentId, data: Data = DEFAULT_DATA) -> None:
    """End a tournament at once. Decks that a table has yet to finish do not count."""
    from pisti_cli.admin import link, tournaments

    link.run(data, lambda bus: tournaments.order(bus, typed, "end"))


@tournament.command()
def delete(typed: TournamentId, data: Data = DEFAULT_DATA) -> None:
    """Call off a tournament that has not started. If it recurs, that stops the series."""
    from pisti_cli.admin import link, tournaments

    link.run(data, lambda bus: tournaments.order(bus, typed, "delete"))


@tournament.command()
def skip(typed: TournamentId, data: Data = DEFAULT_DATA) -> None:
    """Call off the next tournament of a series. The series goes on."""
    from pisti_cli.admin import link, tournaments

    link.run(data, lambda bus: tournaments.order(bus, typed, "skip"))


@tournament.command()
def stop(typed: TournamentId, data: Data = DEFAULT_DATA) -> None:
    """Make the next tournament of a series its last."""
    from pisti_cli.admin import link, tournaments

    link.run(data, lambda bus: tournaments.order(bus, typed, "stop"))


@tournament.command()
def remove(typed: TournamentId, player: str, data: Data = DEFAULT_DATA) -> None:
    """Remove a player, by their id, from a tournament; or strike their line from a finished one."""
    from pisti_cli.admin import link, tournaments

    link.run(
        data, lambda bus: tournaments.order(bus, typed, "remove", link.parse_id(player, "a player's id"))
    )


@tournament.command()
def reset_name(typed: TournamentId, data: Data = DEFAULT_DATA) -> None:
    """Replace a tournament's name with a plain one, also on its players' profiles."""
    from pisti_cli.admin import link, tournaments

    link.run(data, lambda bus: tournaments.order(bus, typed, "reset_name"))
