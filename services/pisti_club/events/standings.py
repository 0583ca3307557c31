"""Everyone's place, from the decks that have been scored."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, select

from pisti_club.events import entry
from pisti_club.events.tables import event_decks, event_scores
from pisti_protocol.events import MISSED_DECK


@dataclass
class Line:
    """Of one person, or of a fixed pair."""

    people: tuple[Row[Any], ...]
    score: float
    decks_won: int
    stood_in: int
    missed: int
    rank: int | None = None

    @property
    def merit(self) -> tuple[float, int, int]:
        return self.score, self.decks_won, -self.stood_in


def decks_scored(connection: Connection, event: str) -> int:
    return connection.execute(select(func.count(event_decks.c.mean)).filter_by(event=event)).scalar_one()


def of_event(connection: Connection, event: str) -> list[Line]:
    """Those with a rank, best first; then the others, in order of joining."""
    scored, score = decks_scored(connection, event), event_scores.c.score
    sums = select(
        event_scores.c.entrant,
        func.sum(score).label("score"),
        func.count().filter(score > 0).label("won"),
        func.sum(event_scores.c.stood_in).label("stood_in"),
        func.count().label("decks"),
    )
    rows = connection.execute(sums.where(event_scores.c.event == event).group_by(event_scores.c.entrant))
    by_entrant, ranked, unranked = {row.entrant: row for row in rows}, [], []
    for team in entry.teams([each for each in entry.everyone(connection, event) if each.state != "removed"]):
        if own := [by_entrant[person.number] for person in team if person.number in by_entrant]:
            missed = scored * len(team) - sum(row.decks for row in own)
            total = round((sum(row.score for row in own) + 100 * MISSED_DECK * missed) / len(team)) / 100
            ranked.append(Line(team, total, max(r.won for r in own), sum(r.stood_in for r in own), missed))
        else:
            unranked.append(Line(team, 0, 0, 0, 0))
    ranked.sort(key=lambda line: line.merit, reverse=True)
    ranks: dict[tuple[float, int, int], int] = {}
    for place, line in enumerate(ranked, start=1):
        line.rank = ranks.setdefault(line.merit, place)
    return ranked + unranked
