"""Everyone's place, from the entrants' sums."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pisti_club.tournaments.model.state import Entrant, Tournament
from pisti_protocol.events import MISSED_DECK


@dataclass
class Line:
    """Of one person, or of a fixed pair."""

    entrants: tuple[Entrant, ...]
    score: int = 0
    decks_won: int = 0
    stood_in: int = 0
    missed: int = 0
    counted: int = 1
    """How many of them have a scored deck. A partner who has yet to come does not pull the other down."""
    rank: int | None = None

    @property
    def merit(self) -> tuple[int, int, float]:
        """Cards that were stood in count by the person, or a computer as partner would halve them."""
        return self.score, self.decks_won, -self.stood_in / self.counted


def lines(tournament: Tournament, banned: Collection[str] = ()) -> list[Line]:
    """Those with a rank, best first; then the others, in order of joining."""
    if tournament.phase != "finished":
        return _ranked(tournament, banned)
    final = _ranked(tournament, ())
    for line in final:
        line.rank = line.entrants[0].rank
    return sorted(final, key=lambda line: line.rank or len(final) + 1)


def fix_ranks(tournament: Tournament) -> None:
    """As a finished tournament shows them, and its players' profiles."""
    ranked = [line for line in _ranked(tournament, ()) if line.rank]
    ranks = {entrant.player: line.rank for line in ranked for entrant in line.entrants}
    for entrant in tournament.entrants.values():
        entrant.rank = ranks.get(entrant.player)
        entrant.places = len(ranked) if entrant.rank else None


def requests(tournament: Tournament) -> list[tuple[str, str]]:
    """Who has asked whom to be their partner, where that could still be returned."""
    free = {n: each for n, each in tournament.by_number().items() if each.state == "in" and not each.has_sat}
    return [
        (asker.player, asked.player)
        for number, asker in sorted(free.items())
        if (asked := free.get(asker.partner or 0)) and asked.partner != number
    ]


def _ranked(tournament: Tournament, hidden: Collection[str]) -> list[Line]:
    ranked, unranked = [], []
    for team in _teams(tournament, hidden):
        if decks := sum(entrant.decks for entrant in team):
            counted = sum(entrant.decks > 0 for entrant in team)
            missed = tournament.decks_scored * counted - decks
            score = round((sum(entrant.score for entrant in team) + 100 * MISSED_DECK * missed) / counted)
            won = max(entrant.decks_won for entrant in team)
            ranked.append(Line(team, score, won, sum(entrant.stood_in for entrant in team), missed, counted))
        else:
            unranked.append(Line(team))
    ranked.sort(key=lambda line: line.merit, reverse=True)
    ranks: dict[tuple[int, int, float], int] = {}
    for place, line in enumerate(ranked, start=1):
        line.rank = ranks.setdefault(line.merit, place)
    return ranked + unranked


def _teams(tournament: Tournament, hidden: Collection[str]) -> Iterator[tuple[Entrant, ...]]:
    """Those who have chosen each other, together, and the others alone."""
    shown = {
        number: entrant
        for number, entrant in tournament.by_number().items()
        if entrant.state != "removed" and entrant.player not in hidden
    }
    for number, entrant in sorted(shown.items()):
        partner = shown.get(entrant.partner or 0)
        if not (partner and partner.partner == number):
            yield (entrant,)
        elif number < partner.number:
            yield entrant, partner
