"""The `pisti` command. Each subcommand lives in its own module and imports heavy things only when run."""

import typer

from pisti_ai.processor import require_recent
from pisti_cli.admin.command import admin
from pisti_cli.arena import arena
from pisti_cli.backup.command import backup, restore
from pisti_cli.connect.command import connect
from pisti_cli.engine import engine
from pisti_cli.load.command import load
from pisti_cli.measure import measure
from pisti_cli.numbers import refuse_ambiguous_numbers
from pisti_cli.puzzles import puzzles
from pisti_cli.replay.command import replay
from pisti_cli.services import serve
from pisti_cli.train import train
from pisti_cli.up import up

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def pisti(context: typer.Context) -> None:
    """Pişti, the Turkish card game: run a site, replay deals and try engines."""
    if context.invoked_subcommand in ("engine", "arena", "measure", "puzzles", "train"):
        require_recent()


app.command()(up)
app.command()(serve)
app.command()(backup)
app.command()(restore)
app.command()(replay)
app.command()(engine)
app.command()(connect)
app.command()(arena)
app.command()(measure)
app.command()(puzzles)
app.command()(train)
app.command()(load)
app.add_typer(admin, name="admin")
refuse_ambiguous_numbers(app)
