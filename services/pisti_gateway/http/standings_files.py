"""A tournament's or a season's standings as files for a spreadsheet, with a row for each person."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from fastapi import Response
from xlsxwriter import Workbook

import pisti_texts
from pisti_protocol.events import EventPlace
from pisti_protocol.groups import Season
from pisti_protocol.players import Player

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
LANGUAGE = {
    "parameters": [
        {
            "name": "lang",
            "in": "query",
            "description": "The language of the site's own words in it; else the best of Accept-Language.",
            "schema": {"type": "string"},
        }
    ]
}


class _Row(NamedTuple):
    rank: int | None
    name: str
    figures: Sequence[float | None]


class Sheet(NamedTuple):
    figures: Sequence[str]
    """The headings of the columns after the rank and the name."""
    rows: list[_Row]


def of_tournament(standings: Sequence[EventPlace], language: str) -> Sheet:
    """Someone with no scored deck has only a name."""
    headings = ("score", "decks_won", "stood_in", "missed")
    rows = [
        _Row(
            place.rank, _name(player, language), [getattr(place, h) if place.rank else None for h in headings]
        )
        for place in standings
        for player in place.players
    ]
    return Sheet(headings, rows)


def of_season(season: Season, language: str) -> Sheet:
    evenings = [f"evening_{number}" for number in range(1, len(season.evenings) + 1)]
    rows = [
        _Row(
            line.rank, _name(line.player, language), (line.total, sum(line.points) - line.total, *line.points)
        )
        for line in season.lines
    ]
    return Sheet(("total", "dropped", *evenings), rows)


def as_csv(sheet: Sheet, name: str) -> Response:
    lines = csv.writer(text := io.StringIO())
    lines.writerow(("rank", "name", *sheet.figures))
    for row in sheet.rows:
        figures = (f"{figure:.2f}" if isinstance(figure, float) else figure for figure in row.figures)
        lines.writerow((row.rank, _as_text(row.name), *figures))
    # Excel takes a file for UTF-8 only if it starts with the mark.
    return download(text.getvalue().encode("utf-8-sig"), f"{name}.csv", CSV)


def as_xlsx(sheet: Sheet, name: str) -> Response:
    """Its cells have types, so it opens the same in every locale."""
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        page, text = book.add_worksheet("Pişti"), book.add_format({"num_format": "@"})
        hundredths = book.add_format({"num_format": "0.00"})
        page.set_column(0, len(sheet.figures) + 1, 11)
        page.set_column("B:B", 26, text)
        page.freeze_panes(1, 0)
        page.write_row(0, 0, ("rank", "name", *sheet.figures), book.add_format({"bold": True}))
        for number, row in enumerate(sheet.rows, start=1):
            page.write(number, 0, row.rank)
            page.write_string(number, 1, row.name, text)
            for column, figure in enumerate(row.figures, start=2):
                page.write(number, column, figure, hundredths if isinstance(figure, float) else None)
    return download(file.getvalue(), f"{name}.xlsx", XLSX)


def download(file: bytes, name: str, media_type: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="pisti-{name}"', "cache-control": "no-store"}
    return Response(file, headers=headers, media_type=media_type)


def _name(player: Player, language: str) -> str:
    return player.name or pisti_texts.text(language, "chairs.former")


def _as_text(name: str) -> str:
    """A spreadsheet reads much that does not start with a letter as a formula, a number or a date.

    One that splits at semicolons, as Turkish ones do, would start a cell after each.
    """
    return ";".join(part if not part or part[0].isalpha() else f"'{part}" for part in name.split(";"))
