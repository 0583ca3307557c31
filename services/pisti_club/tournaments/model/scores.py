"""What a seat scores for a deck. It follows from the table's plays, so only each entrant's sums are kept."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pisti_club.tournaments.model.state import CARDS_A_SEAT, Deck, Entrant, Table, Tournament


class Score(NamedTuple):
    deck: int
    seat: int
    deal: str | None = None
    """None if the table was closed before it came to the deck. That was not its people's doing."""
    margin: int | None = None
    stood_in: int = 0
    points: int = 0

    @property
    def own_cards(self) -> int:
        return CARDS_A_SEAT - self.stood_in if self.deal else 0


def of_entrant(tournament: Tournament, entrant: Entrant) -> list[Score]:
    """Needs the decks, and their own tables."""
    return [
        score
        for round_number in range(1, tournament.round + 1)
        for score in _of_round(tournament, entrant, round_number, tournament.decks_scored)
    ]


def add_new(tournament: Tournament, scored_before: int) -> None:
    """A new deck can change which of two seats counts, so the whole round is counted again."""
    for entrant in tournament.entrants.values():
        _add(entrant, _of_round(tournament, entrant, tournament.round, scored_before), -1)
        _add(entrant, _of_round(tournament, entrant, tournament.round, tournament.decks_scored), 1)


def recount(tournament: Tournament, entrant: Entrant) -> None:
    entrant.decks = entrant.score = entrant.decks_won = entrant.stood_in = entrant.own_cards = 0
    _add(entrant, of_entrant(tournament, entrant), 1)


def _add(entrant: Entrant, scores: Iterable[Score], sign: int) -> None:
    for score in scores:
        entrant.decks += sign
        entrant.score += sign * score.points
        entrant.decks_won += sign * (score.points > 0)
        entrant.stood_in += sign * score.stood_in
        entrant.own_cards += sign * score.own_cards


def _of_round(tournament: Tournament, entrant: Entrant, round_number: int, scored: int) -> Sequence[Score]:
    """Someone had two seats if they have brought a guest along.

    The one that they played in counts. If they played in both, or in neither, the worse does, so that
    nobody gets a second go.
    """
    decks = [tournament.decks[number] for number in tournament.decks_of(round_number) if number < scored]
    by_seat = (
        [_of_seat(table, seat, deck) for deck in decks]
        for table in map(tournament.tables.get, entrant.tables)
        if table and table.round == round_number
        for seat, number in enumerate(table.seats)
        if number == entrant.number
    )
    return min(
        by_seat,
        key=lambda scores: (not any(each.own_cards for each in scores), sum(each.points for each in scores)),
        default=(),
    )


def _of_seat(table: Table, seat: int, deck: Deck) -> Score:
    assert deck.mean is not None
    if not (play := table.plays.get(deck.number)):
        return Score(deck.number, seat)
    sign, stood_in = -1 if seat % 2 else 1, play.stood_in[seat]
    lead = round(100 * sign * (play.margin - deck.mean))
    points = min(lead, round(lead * (CARDS_A_SEAT - stood_in) / CARDS_A_SEAT))
    return Score(deck.number, seat, play.deal, sign * play.margin, stood_in, points)
