"""The store gives back what the model made, and reads and writes no more than a step needs."""

from contextlib import contextmanager
from dataclasses import replace

from hypothesis import seed, settings
from hypothesis.stateful import run_state_machine_as_test
from sqlalchemy import event

from pisti_club.clock import now
from pisti_club.moderation import sanctions
from pisti_club.tournaments import commands, conductor, holding, planning, store, views
from pisti_club.tournaments.model import entry
from pisti_protocol.errors import Refusal
from pisti_protocol.events import MOST_ENTRANTS
from pisti_protocol.internal.to_club import Sanction
from pisti_protocol.internal.to_club_tournaments import Amend, AskState, Enter, Order, Withdraw
from pisti_protocol.players import Player
from tests.club.evening import Evening, refusal
from tests.club.tournaments.machine import Tournaments
from tests.table.room import AYŞE, BARAN, ReservedRoom


class StoredTournaments(Tournaments):
    """Takes each step twice: on the whole model, and as the club does, on the part that it loads."""

    def __init__(self, connection):
        super().__init__()
        self.connection, self.example = connection, connection.begin_nested()

    def both(self, done, command, *arguments):
        try:
            with self.connection.begin_nested():
                command(self.connection, *arguments, self.now)
        except Refusal:
            assert not done
        assert store.require(self.connection, self.tournament.id).whole().tournament == self.tournament
        return done

    def do_organise(self):
        store.add(self.connection, self.tournament)

    def do_enter(self, player, partner, asked):
        ask = Enter(
            tournament=self.tournament.id, player=Player(id=player, name="A"), partner=partner, asked=asked
        )
        return self.both(super().do_enter(player, partner, asked), commands.enter, ask)

    def do_withdraw(self, player, asked):
        ask = Withdraw(tournament=self.tournament.id, player=player, asked=asked)
        return self.both(super().do_withdraw(player, asked), commands.withdraw, ask)

    def do_decline(self, player, asked):
        ask = Enter(
            tournament=self.tournament.id, player=Player(id=player, name="A"), coming=False, asked=asked
        )
        return self.both(super().do_decline(player, asked), commands.enter, ask)

    def do_amend(self, wish):
        ask = Amend(tournament=self.tournament.id, actor=None, change=wish)
        return self.both(super().do_amend(wish), planning.amend, ask)

    def do_order(self, order):
        ask = Order(tournament=self.tournament.id, actor=None, order=order)
        return self.both(super().do_order(order), commands.obey, ask)

    def do_begin(self, drawn):
        """Its tables get new ids, so the model goes on from the club's."""
        commands.begin(self.connection, self.tournament.id, drawn, self.now)
        stored = store.require(self.connection, self.tournament.id).whole().tournament
        super().do_begin(drawn)
        assert replace(stored) == replace(self.tournament)
        self.tournament = stored

    def do_lapse(self):
        self.both(super().do_lapse(), commands.lapse, self.tournament.id)

    def do_letter(self, letter):
        self.both(super().do_letter(letter), commands.note_reports, self.tournament.id, [letter])

    def do_check(self, check):
        self.both(super().do_check(check), commands.note_check, self.tournament.id, check)

    def do_erase(self, player):
        super().do_erase(player)
        holding.erase_entries(self.connection, player, self.now)
        self.both(None, holding.erase_organiser, player)

    def do_merge(self, guest, heir):
        super().do_merge(guest, heir)
        holding.hand_over_entries(self.connection, guest, heir, self.now)
        self.both(None, holding.hand_over_organising, guest, heir)

    def do_ban(self, player):
        super().do_ban(player)
        if player in self.banned:
            sanctions.impose(self.connection, Sanction(kind="ban", target=player, seconds=600), player)
        else:
            sanctions.lift(self.connection, "ban", player)

    def teardown(self):
        try:
            super().teardown()
        finally:
            self.example.rollback()


def test_after_any_step_the_store_holds_what_the_model_does(connection):
    often = settings(max_examples=20, stateful_step_count=20, deadline=None, database=None)
    run_state_machine_as_test(seed(1)(lambda: StoredTournaments(connection)), settings=often)


@contextmanager
def rows_touched(connection):
    """Counts the rows of tournaments' tables that are read or written."""
    counts = []

    def count(_, cursor, statement, parameters, context, many):
        if "tournament" in statement and statement.startswith("SELECT"):
            again = connection.connection.cursor()
            again.execute(statement, parameters)
            counts.append(len(again.fetchall()))
        elif "tournament" in statement:
            counts.append(cursor.rowcount)

    event.listen(connection, "after_cursor_execute", count)
    yield counts
    event.remove(connection, "after_cursor_execute", count)


def test_an_entry_a_poll_and_a_letter_touch_a_few_rows_among_a_thousand_players(connection):
    evening = Evening(connection, [])
    with commands.changing(connection, store.require(connection, evening.id), now()) as change:
        for number in range(1, MOST_ENTRANTS):
            entry.enter(change, f"{number:016x}", None, 1)
    evening.order("start")
    evening.wait()
    room = ReservedRoom(conductor.orders_for(connection, evening.id)[1][0])
    room.play_game()
    with rows_touched(connection) as counts:
        evening.enter(AYŞE)
        known = AskState(tournament=evening.id, known=evening.head.version)
        assert views.state(connection, known, now()).view is None
        evening.post(room.letters)
    assert 0 < sum(counts) < 15
    assert (evening.view.tables_playing, refusal(evening.enter, BARAN)) == (249, "event_full")
