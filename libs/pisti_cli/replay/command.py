"""The command itself: a bad record is reported, and the others are still scored."""

import io
import json
from typing import TYPE_CHECKING, Annotated

import typer

from pisti_rules import Deal, IllegalPlayError, MalformedError, score

if TYPE_CHECKING:
    from pisti_protocol.advice import Review


def replay(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="Deal records; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of scores a record.")] = False,
    review: Annotated[
        bool, typer.Option("--review", help="Mark the mistakes, and give each seat's points lost.")
    ] = False,
) -> None:
    """Check deal records, and show how each was played and scored."""
    from pisti_cli.replay.json_values import json_values
    from pisti_cli.replay.records import checked_deal
    from pisti_cli.replay.story import story

    if review:
        from pisti_cli.replay.review import reviews_of

    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape")
    good = bad = 0
    for line, value in json_values(text):
        try:
            record, deal = checked_deal(value)
        except (MalformedError, IllegalPlayError) as error:
            typer.echo(f"line {line}: {error}", err=True)
            bad += 1
        else:
            heading = ("\n" if good else "") + f"The deal on line {line}\n"
            reviews = reviews_of(record, deal) if review else []
            typer.echo(_scores(deal, reviews) if as_json else heading + story(record, deal, reviews))
            good += 1
    if bad:
        raise typer.Exit(1)
    if not good:
        typer.echo("the file holds no deal record", err=True)
        raise typer.Exit(1)


def _scores(deal: Deal, reviews: list["Review"]) -> str:
    sides = score(deal)
    scores = {key: [getattr(side, key) for side in sides] for key in ("points", "cards", "pistis")}
    if reviews:
        scores["points_lost"] = [review.points_lost for review in reviews]
    return json.dumps(scores)
