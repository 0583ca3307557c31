"""A new tournament."""

from random import Random

from pisti_club.tournaments.model.series import Series
from pisti_club.tournaments.model.state import DAY, MINUTE, SEATS, Deck, Tournament
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventPlan
from pisti_protocol.text import clean_title
from pisti_rules import DECK

FURTHEST_MS, AWAITS_ORGANISER_MS = 90 * DAY, 30 * DAY


def checked(plan: EventPlan, now: int) -> EventPlan:
    if plan.starts_at is not None:
        check_start(plan.starts_at, now)
    return plan.model_copy(update={"name": clean_title(plan.name)})


def check_start(starts_at: int, now: int) -> None:
    if not now - MINUTE <= starts_at <= now + FURTHEST_MS:
        raise Refusal("bad_time", "a tournament starts between now and 90 days from now")


def new_tournament(
    tournament_id: str,
    plan: EventPlan,
    *,
    organiser: str | None,
    series: Series | None,
    code: str | None,
    break_ms: int,
    now: int,
    random: Random,
) -> Tournament:
    """With all its decks, so that they are committed to before anyone knows who will hold them."""
    made = Tournament(
        id=tournament_id,
        plan=plan,
        organiser=organiser,
        series=series,
        code=code,
        break_ms=break_ms,
        at=now,
        due=plan.starts_at or now + AWAITS_ORGANISER_MS,
    )
    made.decks = {number: _shuffled(number, random) for number in range(plan.rounds * plan.deals)}
    return made


def new_id(random: Random) -> str:
    return random.randbytes(8).hex()


def _shuffled(number: int, random: Random) -> Deck:
    cards, salt = tuple(random.sample(DECK, len(DECK))), random.randbytes(16).hex()
    return Deck(number=number, dealer=(number - 1) % SEATS, cards=cards, salt=salt)
