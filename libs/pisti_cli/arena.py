"""`pisti arena`: which of two players is stronger, and by how much."""

import json
import os
from dataclasses import asdict
from typing import Annotated

import typer

from pisti_cli.house_rules import Bluff, JackPisti, LastCardPisti, OpenBottom, jack_points
from pisti_cli.progress import progress_bar

PLAYER_HELP = (
    "easy, medium, hard, hard:EFFORT, network; step1 to step9; the sparring partners book, "
    "bluffer, tidy, and for bluff book:LIES:DOUBTS; with:ADVICE, before:ADVICE; or an engine's command, "
    "in quotes."
)


def arena(
    a: Annotated[str, typer.Argument(help=PLAYER_HELP)],
    b: Annotated[str, typer.Argument(help="Likewise. It plays every other side.")],
    decks: Annotated[
        int, typer.Option(min=2, max=1_000_000, help="Each is played once for each side.")
    ] = 500,
    seed: Annotated[int, typer.Option(help="Fixes the decks and the built-in players' choices.")] = 1,
    seats: Annotated[int, typer.Option(min=2, max=4)] = 4,
    partners: Annotated[bool, typer.Option(help="With four seats only.")] = True,
    coffeehouse: Annotated[bool, typer.Option(help="Jack on jack scores 20; no last-card pişti.")] = False,
    jack_pisti: JackPisti = None,
    last_card_pisti: LastCardPisti = None,
    open_bottom: OpenBottom = False,
    bluff: Bluff = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="all cores")] = None,
    timeout: Annotated[float, typer.Option(min=0.1, max=3600, help="Seconds for an engine's answer.")] = 120,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play A against B on the same decks with sides swapped, and print A's points a deal."""
    from pisti_ai.arena.external import PlayerError
    from pisti_ai.arena.match import Pairing, play_match
    from pisti_protocol.options import Options

    rules = Options.model_validate(
        {
            "rules": "coffeehouse" if coffeehouse else "standard",
            "seats": seats,
            "partners": partners,
            "jack_pisti": jack_points(jack_pisti),
            "last_card_pisti": last_card_pisti,
            "open_bottom": open_bottom,
            "bluff": bluff,
        }
    ).deal_rules()
    pairing = Pairing(a, b, rules, seed, timeout)
    try:
        with progress_bar("Decks", decks) as advance:
            result = play_match(pairing, decks, jobs or os.cpu_count() or 1, advance)
    except PlayerError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None

    if as_json:
        print(json.dumps({"a": a, "b": b, "rules": asdict(rules), "seed": seed, **asdict(result)}))
        return
    lost = 1 - result.win_rate - result.draw_rate
    print(f"{a} v {b}: {result.points:+.2f} ± {result.margin:.2f} points a deal (95%), {result.deals} deals")
    print(f"won {result.win_rate:.1%}, drew {result.draw_rate:.1%}, lost {abs(lost):.1%}")
    for name, timing in ((a, result.time_a), (b, result.time_b)):
        print(f"{name}: {timing.mean_ms:.2f} ms a decision, p99 {timing.p99_ms:.2f} ms")
