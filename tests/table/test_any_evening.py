"""Whatever people, computers and clocks do, each game has one true result and no view holds a hidden card."""

import gc
import json
import subprocess
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from pisti_protocol import from_browser as asked
from pisti_protocol.errors import Refusal
from pisti_rules import replay, score
from pisti_table.domain import actions, clocks, moves
from tests.rules.knowledge import CARD, may_know
from tests.services.games import setup
from tests.table.room import PEOPLE, TIMING, Room, stored_and_loaded


def allowed_setup(others, *, private, clock, **options):
    return setup(others, private=private, clock=clock or ("H" in others and not private), **options)


SETUPS = st.builds(
    allowed_setup,
    st.sampled_from(["H", "C", "HC", "HCC", "CHC", "HHC", "CCC", "HHH"]),
    target=st.sampled_from([None, None, 51, 101, 121]),
    partners=st.booleans(),
    clock=st.sampled_from([True, True, False]),
    private=st.sampled_from([False, False, True]),
    rules=st.sampled_from(["standard", "coffeehouse"]),
    jack_pisti=st.sampled_from([None, 0, 20]),
    last_card_pisti=st.sampled_from([None, False, True]),
    open_bottom=st.booleans(),
    bluff=st.booleans(),
)
LADDER = st.builds(asked.PlayLadder, step=st.integers(1, 9), clock=st.booleans())
OPENINGS = st.integers(0, 11).flatmap(
    lambda n: st.just("play now") if n < 3 else LADDER if n == 3 else SETUPS
)
ANYONE, CHAIRS = st.sampled_from(PEOPLE), st.integers(0, 3)
ACTIONS = st.one_of(
    st.tuples(st.sampled_from([asked.Fill, asked.Reclaim]), st.just({})),
    st.tuples(st.just(asked.Configure), st.fixed_dictionaries({"setup": SETUPS})),
    st.tuples(st.just(asked.Move), st.fixed_dictionaries({"chair": CHAIRS})),
    st.tuples(
        st.sampled_from([asked.Remove, asked.Remove, asked.Readmit]),
        st.fixed_dictionaries({"player": ANYONE.map(lambda person: person.id)}),
    ),
    st.tuples(st.just(asked.Pause), st.fixed_dictionaries({"paused": st.booleans()})),
    st.tuples(st.just(asked.TeaBreak), st.fixed_dictionaries({"on": st.booleans()})),
    st.tuples(st.just(asked.ChangePartners), st.fixed_dictionaries({"change": st.booleans()})),
)
SEEN = Counter()


def seats(table):
    return {chair.player.id: seat for seat, chair in enumerate(table.chairs) if chair.player}


class Witness(Room):
    """Checks every step, against notes that it takes from what people did and were shown."""

    def __init__(self, opening, seed):
        self.games, self.wins, self.voided = [], Counter(), False
        self.turns = defaultdict(list)
        """By game: who held the seat at each turn, whether a computer took it, and the seat."""
        self.answered_for = defaultdict(list)
        """By deal: the plies of the claims that a computer answered for a person."""
        self.left = defaultdict(set)
        self.gone = defaultdict(set)
        """By game: who has left and may come back, and who may not."""
        self.absent, self.went = set(), {}
        """Who is away or has a stand-in. By person: the version at which that last began."""
        self.taken_over = {}
        """By person: the game and turn at which a computer last took over."""
        self.judged = 0
        self.agreed = {}
        """By person: the table as it was shown when they last sat down or acted."""
        self.founders, self.hands = {}, {}
        """By game: who sat there as it began. By deal and person: the seat whose hand they were sent."""
        drop_in = opening == "play now"
        super().__init__(setup("HHH") if drop_in else opening, seed, by_play_now=drop_in)

    def move(self, by_computer):
        if any((o.player.id in self.present) == (o.away_since is not None) for _, o in self.table.seated()):
            # The news of who is here may make the game stand, and the move void.
            self.notice()
            if by_computer and self.table.clock.ask_computer_at is None:
                return
        player, game = self.table.chair_in_turn.player, self.table.game
        if not game.deal.asked:
            self.turns[self.games[-1]].append((player and player.id, by_computer, game.deal.turn))
        elif player and by_computer:
            self.answered_for[game.dealing.id].append(game.deal.ply)
        if player and by_computer:
            self.check_stand_in(player, game)
        super().move(by_computer)

    def check_stand_in(self, player, game):
        """It begins a new hand of four only for someone who waits, or as it takes over."""
        staying = [each for each in self.view().table.chairs if each.player and not each.left]
        if staying and len(game.deal.hands[game.deal.turn]) == 4:
            someone_waits = any(not (each.away or each.held) for each in staying)
            assert someone_waits or self.taken_over[player.id] == (game.id, game.turns)

    def sit(self, person, *place, **how):
        self.newcomer = None if self.table.find(person.id) else person.id
        super().sit(person, *place, **how)

    def step(self, step, **how):
        newcomer, self.newcomer = self.newcomer, None

        def noted(change):
            self.note_absences(change.table, change.table.version)
            step(change)
            self.note_absences(change.table, change.table.version + 0.5)

        was_in_game, was_private = self.table.in_game, self.table.options.private
        unready = {occupant.player.id for _, occupant in self.table.seated() if not occupant.ready}
        super().step(noted, **how)
        view = self.view()
        if was_private and not view.table.options.private:
            self.wins.clear()
        assert not seats(view.table).keys() & set(view.table.removed)
        if self.table.spec.ladder:
            assert [bool(stint.step) for stint in self.table.game.stints] == [False, True]
        if actor := self.change.actor or newcomer:
            self.agreed[actor] = view.table
        if (game := view.table.game) and game.id not in self.games:
            self.games.append(game.id)
            self.founders[game.id] = set(seats(view.table))
            self.check_agreement(view.table)
            assert not (unready - {self.change.actor}) & self.founders[game.id]
            SEEN["started without a reader"] += bool(unready - self.founders[game.id])
        if (chair := self.table.chair_in_turn) and chair.computer_plays and not self.closed:
            watched = any(each.player and not each.away for each in view.table.chairs)
            staying = [each for each in view.table.chairs if each.player and not each.left]
            nobody_waits = all(each.away or each.held for each in staying)
            assert nobody_waits or not view.table.stands
            assert view.table.stands or [each.away for each in staying] != [True]
            own_pause = view.table.paused and [each.player for each in staying] == [chair.player]
            stopped = view.table.stands or view.table.tea_break or own_pause
            assert (self.table.clock.ask_computer_at is not None) == (watched and not stopped)
        SEEN["waits for its person"] += view.table.stands and not any(each.away for each in view.table.chairs)
        for event in view.events:
            if event.type == "unseated" and event.cause == "replaced" and was_in_game:
                self.gone[game.id].add(event.player)
            if event.type == "taken_over":
                self.taken_over[view.table.chairs[event.seat].player.id] = game.id, self.table.game.turns
            if event.type == "reclaimed":
                self.left[game.id].discard(view.table.chairs[event.seat].player.id)
        if stored := self.change.ended_deal:
            assert stored.aided_answers == self.answered_for[stored.id]
            assert list(score(replay(stored.record))) == stored.sides
            SEEN["answered by a stand-in"] += len(stored.aided_answers)
        for result in self.results[self.judged :]:
            self.judged += 1
            self.judge(result)
        running = self.table.in_game and not self.closed
        assert [result.id for result in self.results] == self.games[: len(self.games) - running]
        for chair in view.table.chairs:
            assert chair.wins == self.wins[chair.player.id if chair.player else chair.computer]
        if game:
            assert bool(game.result) != running
            self.check_secrets()

    def note_absences(self, table, moment):
        occupants = [chair.occupant for chair in table.chairs if chair.occupant and table.in_game]
        absent = {each.player.id for each in occupants if each.held or each.away_since is not None}
        self.went |= dict.fromkeys(absent - self.absent, moment)
        self.absent = absent

    def check_agreement(self, table):
        for person in seats(table):
            shown = self.agreed[person]
            assert shown.options == table.options
            assert table.drop_in or [c.kind for c in shown.chairs] == [c.kind for c in table.chairs]
            assert seats(shown)[person] == seats(table)[person]

    def judge(self, result):
        turns, quit = self.turns[result.id], self.left[result.id] | self.gone[result.id]
        assert (result.ending == "void") == self.voided
        gone = {}
        for stint in result.stints:
            who = stint.player.id if stint.player else stint.computer
            # Someone who left a match for good, and came back as a newcomer, has their name on two seats.
            own = [
                n for n in range(stint.first, stint.end) if (turns[n][0], turns[n][2]) == (who, stint.seat)
            ]
            if stint.player:
                assert (stint.turns, stint.stood_in) == (len(own), [n for n in own if turns[n][1]])
            points = result.totals[stint.seat % len(result.totals)]
            in_seat = [other for other in result.stints if other.seat == stint.seat]
            late = len(in_seat) > 1 and who not in self.founders[result.id]
            played = sum(turn[:2] == (who, False) for turn in turns) if stint.player else stint.turns
            played_out = "lost" if points < max(result.totals) else "won"
            played_out = "drawn" if played_out == "won" and result.totals.count(points) > 1 else played_out
            if late and not self.voided and (not played or played < sum(s.turns for s in in_seat) / 2):
                expected = "uncounted"
            elif result.ending != "finished":
                expected = result.ending
            elif who in quit or (len(stint.stood_in) > stint.turns / 2 and own[-1] in stint.stood_in):
                expected = "abandoned"
            else:
                expected = played_out
            if stint.player and expected == "abandoned":
                gone[who] = self.went[who]
                if stint.outcome != "abandoned":
                    quitters = [s.player.id for s in result.stints if s.player and s.outcome == "abandoned"]
                    assert min(self.went[other] for other in quitters) <= self.went[who]
                    expected = "uncounted" if stint.outcome == "uncounted" else played_out
                    SEEN["walked out on"] += 1
                    del gone[who]
            assert stint.outcome == expected
            self.wins[who] += expected == "won"
            SEEN[result.ending, expected] += bool(stint.player)
            SEEN["latecomer counted"] += late and stint.first % 48 > 0 and expected in ("won", "lost")
        assert len(set(gone.values())) <= 1, "only the first to go have abandoned it"
        assert sum(stint.turns for stint in result.stints) == len(turns)
        people = {stint.player.id for stint in result.stints if stint.player}
        dropped = len(people) == 1 and all(by_computer for _, by_computer, _ in turns)
        assert (result in self.kept) == (not dropped and not self.table.game.spec.coached)
        SEEN["dropped"] += dropped
        SEEN["newcomer"] += len(result.stints) > result.options.seats

    def check_secrets(self):
        deal, envelope = self.table.game.deal, self.envelope()
        for person in PEOPLE if not deal.over else ():
            frame = (envelope.shared + envelope.part_of(person.id)).decode()
            if found := self.table.find(person.id):
                assert self.hands.setdefault((self.table.game.dealing.id, person.id), found[0]) == found[0]
            assert set(CARD.findall(frame)) <= may_know(deal, found[0] if found else None)
            assert self.table.game.dealing.salt not in frame
        if self.change.computer_delay_ms is not None and not self.closed:
            question = moves.question(self.table, self.table.game)
            assert set(CARD.findall(repr(question))) == may_know(deal, deal.turn)


class Evening(RuleBasedStateMachine):
    room = None

    @initialize(opening=OPENINGS | st.sampled_from(["menu", "lesson"]), seed=st.integers(0, 10**6))
    def open(self, opening, seed):
        self.room, self.revision = Witness(opening, seed), 0
        if opening == "play now":
            self.room.wait()
            self.drop_in(1 + seed % 40, PEOPLE[1], stay=seed % 2 == 0)
        else:
            self.fill_up()

    def seated(self, place):
        people = [person for person in PEOPLE if self.room.table.find(person.id)]
        return people[place % len(people)]

    def is_open(self):
        return not self.room.closed

    @precondition(lambda self: self.room.closed)
    @rule(opening=OPENINGS, seed=st.integers(0, 10**6))
    def open_another(self, opening, seed):
        self.open(opening, seed)

    @precondition(is_open)
    @rule()
    def fill_up(self):
        """Newcomers take what chairs they can, and everyone is ready to go on."""
        for person in PEOPLE:
            with suppress(Refusal):
                self.room.sit(person)
        for person in PEOPLE:
            with suppress(Refusal):
                self.room.ready(person)

    @precondition(is_open)
    @rule(place=CHAIRS, action=ACTIONS)
    def act(self, place, action):
        with suppress(Refusal):
            self.room.act(self.seated(place), action[0], **action[1])

    @precondition(is_open)
    @rule(place=CHAIRS, how=st.sampled_from(["leave", "leave", "sit_elsewhere", "delete"]))
    def go(self, place, how):
        room, person = self.room, self.seated(place)
        if room.table.in_game:
            (room.left if how == "leave" else room.gone)[room.games[-1]].add(person.id)
        if how == "delete":
            self.revision += 1
            room.rename(person, "", self.revision, deleted=True)
        else:
            getattr(room, how)(person)

    @precondition(lambda self: self.is_open() and self.room.table.in_game and self.room.table.options.target)
    @rule(place=CHAIRS, newcomer=ANYONE)
    def leave_a_match_to_a_newcomer(self, place, newcomer):
        self.go(place, "leave")
        self.room.play()
        with suppress(Refusal):
            self.room.sit(newcomer)

    @precondition(lambda self: self.is_open() and self.room.table.spec.drop_in)
    @rule(cards=st.integers(0, 40), person=ANYONE, stay=st.booleans())
    def drop_in(self, cards, person, stay):
        self.room.play(cards)
        if not self.room.closed:
            with suppress(Refusal):
                self.room.sit(person, by_play_now=True)
        if stay:
            self.room.play()

    @precondition(lambda self: self.is_open() and self.room.table.spec.drop_in and self.room.table.game)
    @rule(person=ANYONE)
    def come_while_the_result_is_read(self, person):
        room = self.room
        room.play()
        if room.closed or any(o.cards_by or o.moving_since for _, o in room.table.seated()):
            return
        with suppress(Refusal):
            if not room.table.find(person.id):
                room.sit(person, by_play_now=True)
                while not room.table.in_game and room.table.find(person.id)[1].cards_by:
                    room.wait()
                assert (room.table.phase, bool(room.view(person).you)) == ("playing", True)

    @precondition(is_open)
    @rule(person=ANYONE)
    def lose_or_regain_the_link(self, person):
        self.room.present ^= {person.id}

    @precondition(lambda self: self.is_open() and self.room.table.phase == "playing")
    @rule(cards=st.sampled_from([1, 3, 20, 48, 48, 48]))
    def play(self, cards):
        if not self.room.table.spec.timed:
            self.room.present.add(self.seated(0).id)
        self.room.play(cards)

    @precondition(lambda self: self.is_open() and self.room.table.in_game and self.room.table.options.bluff)
    @rule(place=CHAIRS, action=ACTIONS, then=st.sampled_from(["act", "go", "drop", "wait", "store", "close"]))
    def interrupt_a_claim(self, place, action, then):
        room = self.room
        while room.table.phase == "playing" and not (room.closed or room.table.game.deal.asked):
            room.play(1)
        if room.closed or room.table.phase != "playing":
            return
        {
            "act": lambda: self.act(place, action),
            "go": lambda: self.go(place, "leave"),
            "drop": lambda: room.drop(self.seated(place)),
            "wait": room.wait,
            "store": self.store_and_load,
            "close": self.shut_down,
        }[then]()

    @precondition(lambda self: self.is_open() and self.room.table.in_game and self.room.table.spec.timed)
    @rule()
    def play_on_to_the_end(self):
        self.room.play_game()

    @precondition(lambda self: self.is_open() and clocks.next_deadline(self.room.table, TIMING))
    @rule()
    def wait(self):
        self.room.wait()

    @precondition(is_open)
    @rule()
    def store_and_load(self):
        table = self.room.table
        self.room.table = stored_and_loaded(table)
        assert self.room.table == table
        frame = self.room.frame(self.seated(0))
        assert json.loads(self.room.view(self.seated(0)).to_bytes()) == json.loads(frame)

    @precondition(lambda self: self.is_open() and self.room.table.version % 8 == 0)
    @rule()
    def shut_down(self):
        self.room.voided = True
        self.room.step(actions.shut_down)

    def teardown(self):
        if room := self.room:
            room.present.clear()
            while not room.closed:
                room.step(clocks.fire_due)
                if not room.closed:
                    room.play(1) if room.table.chair_in_turn and room.table.spec.timed else room.wait()
            assert [result.id for result in room.results] == room.games


def test_every_game_has_one_true_result_and_no_view_holds_a_hidden_card():
    # Hypothesis draws on the constants of all that has been imported, so only a new process is repeatable.
    subprocess.run(
        [sys.executable, "-m", "tests.table.test_any_evening"], cwd=Path(__file__).parents[2], check=True
    )


def check_evenings():
    seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    # Shrinking a whole evening outlasts the test's time limit.
    size = settings(seeded, max_examples=70, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(Evening, settings=size)
    # Any new constant changes the draws, so the rarest cases are not left to them.
    latecomer_after_39_cards = Evening()
    latecomer_after_39_cards.open("play now", seed=38)
    latecomer_after_39_cards.come_while_the_result_is_read(PEOPLE[2])
    dozing_at_a_claim = Evening()
    dozing_at_a_claim.open(setup("H", bluff=True), seed=1)
    dozing_at_a_claim.interrupt_a_claim(0, None, "wait")
    dozing_at_a_claim.play_on_to_the_end()
    finished = [("finished", outcome) for outcome in ("won", "lost", "abandoned", "uncounted")]
    reached = [
        *finished,
        ("abandoned", "abandoned"),
        ("void", "void"),
        "dropped",
        "waits for its person",
        "walked out on",
        "newcomer",
        "latecomer counted",
        "started without a reader",
        "answered by a stand-in",
    ]
    assert [case for case in reached if not SEEN[case]] == []


if __name__ == "__main__":
    gc.set_threshold(50_000)
    check_evenings()
