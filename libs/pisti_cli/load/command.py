import json
import signal
from typing import Annotated

import typer

from pisti_cli.load.figures import as_text
from pisti_cli.load.plan import PERSONS_SECONDS, Computers, Plan

_CANNOT_GO_WITH = {
    "event": ("tables", "seconds", "think", "computers", "visitors", "mix"),
    "mix": ("tables", "visitors"),
}


def load(
    context: typer.Context,
    url: Annotated[
        str | None, typer.Option(help="A site of yours to load; by default it starts its own.")
    ] = None,
    tables: Annotated[int, typer.Option(min=0, max=20_000, help="Tables; 0 measures an idle site.")] = 100,
    seconds: Annotated[
        float | None, typer.Option(min=0.1, max=3600, help="How long to measure: 10, or 60 with --mix.")
    ] = None,
    think: Annotated[
        float | None,
        typer.Option(min=0, max=25, help="Seconds for a play: 0, or 3 with --mix, whose other waits follow."),
    ] = None,
    computers: Annotated[Computers | None, typer.Option(help="Seat three computers at each table.")] = None,
    visitors: Annotated[
        int, typer.Option(min=0, max=20_000, help="Then measure what this many cost in the lobby.")
    ] = 0,
    copies: Annotated[
        int, typer.Option(min=1, max=16, help="Gateways and table workers of its own site.")
    ] = 1,
    event: Annotated[
        int | None,
        typer.Option(min=4, max=1000, help="Instead, play a tournament of two rounds with this many people."),
    ] = None,
    mix: Annotated[
        int | None,
        typer.Option(
            min=1, max=20_000, help="Instead, have this many people play and read results as real ones do."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play real games through real sockets, and measure speed and cost."""
    import httpx
    import uvloop

    from pisti_cli.load.run import LIMITS, run
    from pisti_cli.load.tournament import UnfinishedError
    from pisti_cli.local_site import SiteError
    from pisti_client import Refusal

    for option, given in (
        ("--copies", copies > 1),
        ("--visitors", visitors),
        ("--tables 0", not tables),
        ("--think with --mix", mix and think is not None),
    ):
        if url and given:
            raise typer.BadParameter(
                "it is for the load's own site, so it cannot go with --url", param_hint=option
            )
    for kind, others in _CANNOT_GO_WITH.items():
        for option in others:
            source = context.get_parameter_source(option)
            if context.params[kind] and source and source.name == "COMMANDLINE":
                raise typer.BadParameter(f"it cannot go with --{kind}", param_hint=f"--{option}")
    seconds = seconds or (60 if mix else 10)
    think = (PERSONS_SECONDS if mix else 0) if think is None else think
    plan = Plan(url, tables, seconds, think, computers, visitors, copies, event or 0, mix or 0)
    lift = f"For a load test, raise its {', '.join(f'PISTI_{limit}' for limit in LIMITS)}."
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        figures = uvloop.run(run(plan))
    except Refusal as refusal:
        if not refusal.code.startswith("too_"):
            raise SystemExit(f"{url or 'The site'} refused the load: {refusal.detail}.") from None
        raise SystemExit(f"The site allows {refusal.detail}. {lift}") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise SystemExit(f"No Pişti site answers at {url}: {error}") from None
    except TimeoutError:
        raise SystemExit("The site did not seat the players in time.") from None
    except (SiteError, UnfinishedError) as error:
        raise SystemExit(str(error)) from None
    typer.echo(json.dumps(figures) if as_json else as_text(figures))
    if isinstance(causes := figures.get("errors_by_cause"), dict) and "too_fast" in causes:
        typer.echo(f"These figures measure the site's rate limit. {lift}", err=True)
