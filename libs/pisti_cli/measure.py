"""`pisti measure`: how many points players lose a deal, and whether their margins agree."""

import json
import os
import statistics
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pisti_cli.arena import PLAYER_HELP
from pisti_cli.house_rules import JackPisti, LastCardPisti, OpenBottom, jack_points
from pisti_cli.progress import progress_bar
from pisti_rules import Rules

if TYPE_CHECKING:
    from pisti_ai.arena.seat import Figure

Saved = dict[str, dict[str, float]]


class Table(StrEnum):
    PARTNERS = "4p"
    FOUR = "4"
    THREE = "3"
    TWO = "2"
    PARTNERS_BLUFF = "4pb"
    FOUR_BLUFF = "4b"
    THREE_BLUFF = "3b"
    TWO_BLUFF = "2b"

    def rules(self, house: Rules) -> Rules:
        return replace(house, seats=int(self[0]), partners="p" in self, bluff="b" in self)


def measure(
    players: Annotated[list[str], typer.Argument(help=PLAYER_HELP)],
    among: Annotated[str, typer.Option(help="The player in every other seat, a partner's too.")] = "medium",
    tables: Annotated[
        list[Table], typer.Option("--table", help="Seats, p for partners, b for bluff. May be repeated.")
    ] = [Table.PARTNERS],  # noqa: B006
    jack_pisti: JackPisti = None,
    last_card_pisti: LastCardPisti = None,
    open_bottom: OpenBottom = False,
    judged: Annotated[int, typer.Option(min=2, max=1_000_000, help="Deals, for points lost.")] = 150,
    decks: Annotated[
        int | None, typer.Option(min=2, max=1_000_000, help="Also measure margins, from every seat of these.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Fixes the decks and the built-in players' choices.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="all cores")] = None,
    timeout: Annotated[float, typer.Option(min=0.1, max=3600, help="Seconds for an engine's answer.")] = 120,
    save: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Set the points lost in a file like points_lost.json.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a result.")] = False,
) -> None:
    """Seat each player among others on the same decks, and print its points lost a deal."""
    from pisti_ai.arena.external import PlayerError
    from pisti_ai.arena.match import Pairing
    from pisti_ai.arena.pool import open_pool
    from pisti_ai.arena.seat import measure_margin, measure_points_lost
    from pisti_protocol.options import HouseRules

    house = HouseRules(
        jack_pisti=jack_points(jack_pisti), last_card_pisti=last_card_pisti, open_bottom=open_bottom
    ).deal_rules()
    if save and house != Rules():
        raise typer.BadParameter("--save keeps figures by table alone, so it takes no house rules")
    saved = _read(save) if save else {}
    steps = len(tables) * len(players) * (judged + (decks or 0))
    try:
        with progress_bar("Decks", steps) as advance, open_pool(jobs or os.cpu_count() or 1, advance) as pool:
            for table in tables:
                means = []
                for player in players:
                    pairing = Pairing(player, among, table.rules(house), seed, timeout)
                    lost = measure_points_lost(pairing, judged, pool)
                    margin = measure_margin(pairing, decks, pool) if decks else None
                    print((_json if as_json else _words)(table, player, among, lost, margin), flush=True)
                    saved.setdefault(table, {})[player] = round(lost.mean, 1)
                    means += [(lost.mean, margin.mean)] if margin else []
                if not as_json and (fit := _fit(means)):
                    print(fit)
    except PlayerError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    if save:
        save.write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")


def _read(file: Path) -> Saved:
    """The figures so far. It opens the file for writing too, so that a long run cannot end in that error."""
    from pydantic import TypeAdapter, ValidationError

    try:
        file.open("ab").close()
        return TypeAdapter(Saved).validate_json(file.read_bytes() or b"{}")
    except OSError as error:
        raise typer.BadParameter(f"cannot write {file}: {error.strerror}") from None
    except ValidationError:
        raise typer.BadParameter(f"{file} holds something other than points lost by table") from None


def _json(table: Table, player: str, among: str, lost: "Figure", margin: "Figure | None") -> str:
    figures = {"points_lost": asdict(lost), "margin": asdict(margin) if margin else None}
    return json.dumps({"table": table, "player": player, "among": among, **figures})


def _words(table: Table, player: str, among: str, lost: "Figure", margin: "Figure | None") -> str:
    def rest(figure: "Figure") -> str:
        return f"± {figure.error:.2f} (spread {figure.spread:.1f}, {figure.deals} deals)"

    line = f"{player} among {among} at {table}: points lost {lost.mean:.2f} {rest(lost)}"
    return f"{line}, margin {margin.mean:+.2f} {rest(margin)}" if margin else line


def _fit(means: list[tuple[float, float]]) -> str | None:
    """The line through the players' points lost and margins, if they differ enough to give one."""
    lost, margins = [each[0] for each in means], [each[1] for each in means]
    if min(len(set(lost)), len(set(margins))) < 3:
        return None
    slope, intercept = statistics.linear_regression(lost, margins)
    correlation = statistics.correlation(lost, margins)
    return f"margin = {intercept:+.2f} {slope:+.2f} × points lost, correlation {correlation:+.3f}"
