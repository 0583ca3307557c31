"""A tournament with no site around it. The test is its conductor, and its tables are rooms."""

from itertools import count
from random import Random

import pytest

from pisti_club import inbox
from pisti_club.clock import now
from pisti_club.tournaments import attendance, commands, conductor, planning, store, views
from pisti_club.tournaments.model import phases, results, rounds
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventChange, EventOrder, EventPlan
from pisti_protocol.internal.to_club_tournaments import Amend, AskState, Enter, Order, Organise, Withdraw
from pisti_protocol.players import Player
from tests.table.room import PEOPLE, ReservedRoom

NINE = [*PEOPLE, *(Player(id=f"{n}" * 16, name=f"Konuk {n}") for n in range(6, 10))]
_NUMBERS = count(1)


def refusal(work, *arguments, **fields):
    with pytest.raises(Refusal) as refused:
        work(*arguments, **fields)
    return refused.value.code


class Evening:
    """Works on one connection, inside the caller's transaction. Its clock can be put `ahead`."""

    def __init__(self, connection, people, repeat=None, organiser=None, **plan):
        self.connection, self.id, self.ahead = connection, new_id(), 0
        self.away = []
        """Those who do not have the site open."""
        plan = EventPlan(**{"name": "Gece", "rounds": 2, "deals": 1} | plan)
        ask = Organise(tournament=self.id, plan=plan, organiser=organiser, repeat=repeat)
        planning.organise(connection, ask, 0, self.now)
        for person in people:
            self.enter(person)

    @property
    def now(self):
        return now() + self.ahead

    @property
    def head(self):
        return store.require(self.connection, self.id).tournament

    @property
    def state(self):
        return views.state(self.connection, AskState(tournament=self.id), self.now)

    @property
    def view(self):
        return self.state.view

    def place_of(self, person):
        return next(
            place for place in self.view.standings if person.id in [each.id for each in place.players]
        )

    def enter(self, person, partner=None):
        ask = Enter(tournament=self.id, player=person, partner=partner and partner.id, asked=next(_NUMBERS))
        commands.enter(self.connection, ask, self.now)
        return ask

    def decline(self, person):
        ask = Enter(tournament=self.id, player=person, coming=False, asked=next(_NUMBERS))
        commands.enter(self.connection, ask, self.now)

    def change(self, actor=None, **wish):
        ask = Amend(tournament=self.id, actor=actor, change=EventChange(**wish))
        planning.amend(self.connection, ask, self.now)

    def withdraw(self, person):
        ask = Withdraw(tournament=self.id, player=person.id, asked=next(_NUMBERS))
        commands.withdraw(self.connection, ask, self.now)

    def order(self, kind, person=None, actor=None):
        order = EventOrder(kind=kind, player=person and person.id)
        commands.obey(self.connection, Order(tournament=self.id, actor=actor, order=order), self.now)

    def draw(self):
        whole, banned = attendance.to_draw(self.connection, self.id)
        return rounds.draw(whole, banned, whole.entrants.keys() - {each.id for each in self.away}, Random(0))

    def wait(self):
        """Until it is next due between rounds, and do what is due."""
        self.ahead += max(0, self.head.due - self.now)
        if phases.counts_down(self.head):
            commands.begin(self.connection, self.id, self.draw(), self.now)
        else:
            commands.lapse(self.connection, self.id, self.now)

    def begin(self):
        """The round's tables, opened."""
        self.order("start")
        self.wait()
        return self.open_tables()

    def open_tables(self):
        _, told = conductor.orders_for(self.connection, self.id)
        self.check({order.table: "there" for order in told})
        return [ReservedRoom(order) for order in told if order.opening]

    def check(self, findings):
        commands.note_check(self.connection, self.id, results.check_of(self.head, findings), self.now)

    def post(self, letters):
        inbox.store(self.connection, letters)

    def play(self, rooms, absent=()):
        for room in rooms:
            for person in room.people:
                if person not in absent:
                    room.sit(person)
            room.play_game()
            self.post(room.letters)
        return rooms

    def play_round(self, absent=()):
        return self.play(self.begin(), absent) + self.play(self.open_tables())
