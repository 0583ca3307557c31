"""Who will not see a game through, decided as it begins."""

from typing import NamedTuple

from pisti_protocol.options import Options, Setup
from pisti_rules import PLAYS_PER_DEAL


class Plan(NamedTuple):
    turn: int
    """Once the game has had this many turns, they stop playing."""
    back: int | None = None
    """The turn at which they play again; None to leave for good and sit elsewhere."""
    presses_leave: bool = True
    offline: bool = False
    """Instead, they lose the connection for longer than a turn lasts, and then play on."""
    tea: bool = False
    """Instead, they call a tea break."""


# Chances in each game.
QUITS, QUITS_ALONE, STAYS_AWAY, OFFLINE = 0.05, 0.15, 0.08, 0.08
LAPSES_ALONE, CALLS_TEA = 0.15, 0.2
NEVER = 10**6
REUNITING_PARTY, COMMUTER = 5, 6
SET_PLANS = {0: Plan(20), 1: Plan(0), 2: Plan(4, back=34), 3: Plan(4), COMMUTER: Plan(8, offline=True)}
"""By party, for its last member at each new table, so that even a short run has each. 1, 3, 6 sit alone."""
SET_PLANS_EVERY = 20
OPEN_MATCH = Setup(others=["human"], options=Options(seats=2, target=51))
"""Party 0's first game, whose guest makes room for a newcomer."""
_LAPSE = Plan(4, NEVER, presses_leave=False)
SET_GAMES = {
    7: (Setup(others=["computer"], options=Options(seats=2, target=51, level="easy")), [_LAPSE]),
    8: (
        Setup(
            others=["human", "computer"], options=Options(seats=3, level="easy", private=True, clock=False)
        ),
        [Plan(4, tea=True), Plan(16, offline=True)],
    ),
    9: (Setup(others=["human", "computer"], options=Options(seats=3, level="easy")), [_LAPSE, _LAPSE]),
}
"""By party: its first game, and the plan of each member."""
REUNION = Setup(others=["human"], options=Options(seats=2, rules="coffeehouse", level="easy", private=True))
"""The reuniting party's table, to whose link they keep coming back."""
NEW_NAME = "Misafir"


def plan_for(person, table):
    """None for most."""
    random, (first, person.first_plan) = person.random, (person.first_plan, None)
    alone = sum(chair.kind == "human" for chair in table.chairs) == 1
    if first or person.steady:
        return first
    if random.random() < (QUITS_ALONE if alone else QUITS):
        return Plan(random.choice((0, random.randrange(40), random.randrange(40))))
    if (alone or not table.options.clock) and random.random() < OFFLINE:
        return Plan(random.randrange(40), offline=True)
    if alone and random.random() < LAPSES_ALONE:
        return _LAPSE._replace(turn=random.randrange(48))
    if table.options.private and random.random() < CALLS_TEA:
        return Plan(random.randrange(48), tea=True)
    if random.random() < STAYS_AWAY:
        # Around half of the turns, where the outcome changes, and up to never coming back.
        back = random.randrange(20, 56) * (3 if table.options.target else 1)
        return Plan(random.randrange(6), back, presses_leave=random.random() < 0.6)
    return None


def turns_made(table):
    return PLAYS_PER_DEAL * (table.game.deal.number - 1) + len(table.game.deal.plays)
