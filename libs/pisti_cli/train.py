"""`pisti train`: learn Hard's weights again."""

import os
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from pisti_cli.progress import progress_bar

_DEALS_PER_SEARCHED_DEAL = 22


def train(
    out: Annotated[
        Path,
        typer.Argument(
            dir_okay=False, help="Hard reads pisti_ai/weights.npy, and weights-value.npz beside it."
        ),
    ],
    deals: Annotated[
        int, typer.Option(min=1, help="Practice deals in partnership. One for every 22 is searched.")
    ] = 1_200_000,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    value_only: Annotated[
        bool, typer.Option("--value-only", help="Keep the playouts' weights that OUT has.")
    ] = False,
) -> None:
    """Learn Hard's search and its value network from random weights. It needs the package autograd."""
    if not find_spec("autograd"):
        typer.echo("Training needs one more package: pip install autograd", err=True)
        raise typer.Exit(1)
    if value_only and not out.exists():
        raise typer.BadParameter(f"--value-only needs the playouts' weights, and there is no {out}")
    import numpy as np

    from pisti_ai.arena.pool import open_pool
    from pisti_ai.models import value_file
    from pisti_ai.training import playouts, value
    from pisti_ai.training.examples import examples_of_deal

    if not value_only:
        try:
            out.parent.mkdir(parents=True, exist_ok=True)
            out.open("ab").close()
        except OSError as error:
            raise typer.BadParameter(f"cannot write {out}: {error.strerror}") from None
        with progress_bar("Practising", sum(playouts.batches_for(deals))) as advance:
            models = playouts.train(deals, seed, advance)
        with out.open("wb") as file:
            np.save(file, models)
    searched = 1 + deals // _DEALS_PER_SEARCHED_DEAL
    with progress_bar("Searching", searched) as advance, open_pool(os.cpu_count() or 1, advance) as pool:
        examples = np.concatenate(pool.each_deck(partial(examples_of_deal, out, seed), searched))
    with progress_bar("Fitting", value.steps_for(len(examples))) as advance:
        weights = value.fit(examples, seed, advance)
    np.savez(
        value_file(out),
        allow_pickle=False,
        **{name: each.astype(np.float16) for name, each in weights.items()},
    )
