"""What a rated game is worth to each player. Walkovers and the same few opponents are worth little."""

from dataclasses import dataclass
from math import ldexp

from pisti_club.clock import DAY
from pisti_club.ratings import model
from pisti_club.ratings.model import Strength
from pisti_protocol.ratings import Rating, RatingChange
from pisti_protocol.results import GameResult, Stint, share_played

PROVISIONAL_GAMES = 20
COUNTED_PER_OPPONENT = 4
ACTIVE_DAYS = 30
_GAMES_A_HALVING = 5
_RECENT_MS = 30 * DAY
_NEWCOMER = Strength()


@dataclass
class PlayerRating:
    player: str
    mu: float = _NEWCOMER.mu
    sigma: float = _NEWCOMER.sigma
    games: int = 0
    counted: int = 0
    listed_until: int = 0

    @property
    def strength(self) -> Strength:
        return Strength(self.mu, self.sigma)

    def shown(self) -> Rating:
        return Rating(rating=round(self.mu), games=self.games, provisional=not self.listed_until)


@dataclass
class Meetings:
    player: str
    opponent: str
    played_out: int = 0
    recent: int = 0
    since: int = 0


def starters(result: GameResult) -> list[str | None]:
    """The people who were dealt in, by seat. Whoever took over an abandoned seat is not rated."""
    dealt_in = (stint.player for stint in result.stints[: result.options.seats])
    return [player.id if player and not player.engine else None for player in dealt_in]


def apply_game(
    result: GameResult, ratings: dict[str, PlayerRating], meetings: dict[tuple[str, str], Meetings]
) -> dict[int, RatingChange]:
    """Updates `ratings` and `meetings`, and returns the changes by seat.

    Someone who is not in `ratings` has deleted their account since, and is taken for a newcomer.
    """
    seats = [ratings.get(player or "") for player in starters(result)]
    after = model.after(result, [own.strength if own else _NEWCOMER for own in seats])
    side_of, changes = result.options.deal_rules().side_of, {}
    for seat, own in enumerate(seats):
        if not own:
            continue
        before = round(own.mu)
        if result.stints[seat].outcome != "uncounted":
            against = [
                meetings.setdefault((own.player, other.player), Meetings(own.player, other.player))
                for others_seat, other in enumerate(seats)
                if other and side_of(others_seat) != side_of(seat)
            ]
            _move(own, after[seat], _weight(result, seat, against, gains=after[seat].mu > own.mu))
            _count(result, own, against)
        changes[seat] = RatingChange(player=own.player, change=round(own.mu) - before, **vars(own.shown()))
    return changes


def _weight(result: GameResult, seat: int, against: list[Meetings], *, gains: bool) -> float:
    if result.stints[seat].outcome == "abandoned":
        return 1
    repeats = max((_recent(met, result.at) for met in against), default=0)
    side_of = result.options.deal_rules().side_of
    gone = (stint for stint in _gone(result) if side_of(stint.seat) != side_of(seat))
    played = min((share_played(result.stints, stint) for stint in gone), default=1) if gains else 1
    return ldexp(played, -(repeats // _GAMES_A_HALVING))


def _gone(result: GameResult) -> list[Stint]:
    """Those who were dealt in and did not see the game through, whether or not they went first."""
    dealt_in = result.stints[: result.options.seats]
    return [stint for stint in dealt_in if stint.outcome in ("abandoned", "uncounted")]


def _move(own: PlayerRating, towards: Strength, weight: float) -> None:
    own.mu += weight * (towards.mu - own.mu)
    own.sigma += weight * (towards.sigma - own.sigma)


def _count(result: GameResult, own: PlayerRating, against: list[Meetings]) -> None:
    own.games += 1
    played_out = not _gone(result)
    if played_out:
        own.counted += any(met.played_out < COUNTED_PER_OPPONENT for met in against)
        if own.counted >= PROVISIONAL_GAMES:
            own.listed_until = max(own.listed_until, result.at + ACTIVE_DAYS * DAY)
    for met in against:
        met.played_out += played_out
        met.recent = _recent(met, result.at) + 1
        met.since = result.at if met.recent == 1 else met.since


def _recent(met: Meetings, time: int) -> int:
    return met.recent if time - met.since < _RECENT_MS else 0
