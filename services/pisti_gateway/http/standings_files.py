"""A tournament's standings as files for a spreadsheet, with a row for each person."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xlsxwriter import Workbook

import pisti_texts
from pisti_protocol.events import EventPlace


class _Row(NamedTuple):
    """Someone with no scored deck has only a name."""

    rank: int | None
    name: str
    score: float | None = None
    decks_won: int | None = None
    stood_in: int | None = None
    missed: int | None = None


def as_csv(standings: Sequence[EventPlace], language: str) -> bytes:
    lines = csv.writer(text := io.StringIO())
    lines.writerow(_Row._fields)
    for row in _rows(standings, language):
        score = None if row.score is None else f"{row.score:.2f}"
        lines.writerow((row.rank, _as_text(row.name), score, row.decks_won, row.stood_in, row.missed))
    # Excel takes a file for UTF-8 only if it starts with the mark.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(standings: Sequence[EventPlace], language: str) -> bytes:
    """Its cells have types, so it opens the same in every locale."""
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet, text = book.add_worksheet("Pişti"), book.add_format({"num_format": "@"})
        sheet.set_column("A:F", 11)
        sheet.set_column("B:B", 26, text)
        sheet.set_column("C:C", 11, book.add_format({"num_format": "0.00"}))
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, _Row._fields, book.add_format({"bold": True}))
        for number, (rank, name, *figures) in enumerate(_rows(standings, language), start=1):
            sheet.write(number, 0, rank)
            sheet.write_row(number, 2, figures)
            sheet.write_string(number, 1, name, text)
    return file.getvalue()


def _rows(standings: Sequence[EventPlace], language: str) -> Iterator[_Row]:
    for place in standings:
        for player in place.players:
            name = player.name or pisti_texts.text(language, "chairs.former")
            if place.rank:
                yield _Row(place.rank, name, place.score, place.decks_won, place.stood_in, place.missed)
            else:
                yield _Row(None, name)


def _as_text(name: str) -> str:
    """A spreadsheet reads much that does not start with a letter as a formula, a number or a date.

    One that splits at semicolons, as Turkish ones do, would start a cell after each.
    """
    return ";".join(part if not part or part[0].isalpha() else f"'{part}" for part in name.split(";"))
