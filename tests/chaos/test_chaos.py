"""A short run must break no rule; the same run, falsified in each way, must break the right one."""

import json
from bisect import insort
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from pisti_protocol.news import Tenancy
from tests.chaos.bus_proxy import split_operations
from tests.chaos.checker import RULES, report, violations
from tests.chaos.evidence import Fault
from tests.chaos.run import FULL, SHORT, run
from tests.chaos.schedule import schedule
from tests.chaos.seen import Seen
from tests.chaos.time_rules import timely_attempts

pytestmark = pytest.mark.timeout(400)
FORGERIES = []


@pytest.fixture(scope="module")
async def evidence(tmp_path_factory):
    return await run(tmp_path_factory.mktemp("chaos"), 1, SHORT)


class Case:
    """A copy of the evidence, and one timely play early in a game whose end its player saw."""

    def __init__(self, evidence):
        seen = Seen(evidence)
        self.evidence = deepcopy(evidence)
        diaries = {diary.player: diary for diary in self.evidence.diaries}
        self.attempt, self.sight = next(
            (attempt, sight)
            for attempt, sight in timely_attempts(seen)
            if 4 < attempt.ply < 28 and sight.game.id not in diaries[sight.reader].walked_off
        )
        self.diary, self.game = diaries[self.sight.reader], self.sight.game.id
        self.stored = self.evidence.deals[self.attempt.deal]
        self.history = self.evidence.histories[self.sight.reader]

    def add_frame(self, edit):
        """Just after starting to try, the player got an edited copy of the view of that turn."""
        frame = json.loads(self.sight.frame)
        edit(frame)
        insort(self.diary.frames, (self.attempt.at + 1e-6, json.dumps(frame, separators=(",", ":"))))

    def hide_end(self, diary):
        diary.frames = [
            (at, f) for at, f in diary.frames if not (self.game in f and '"phase":"finished"' in f)
        ]

    def hold_up(self, seconds):
        """From that play on, everything happens later. Returns when the wait began."""
        began = self.attempt.at

        def later(at):
            return at + seconds * (at > began)

        for diary in self.evidence.diaries:
            diary.frames = [(later(at), frame) for at, frame in diary.frames]
            diary.attempts = [attempt._replace(at=later(attempt.at)) for attempt in diary.attempts]
            diary.visits = [v._replace(start=later(v.start), end=later(v.end)) for v in diary.visits]
        return began


def breaks(rule, words):
    return lambda forge: FORGERIES.append(pytest.param(forge, rule, words, id=forge.__name__))


@breaks("unfinished", "never ended")
def a_game_never_ends(case):
    for diary in case.evidence.diaries:
        case.hide_end(diary)
        history = case.evidence.histories[diary.player]
        history.games = [game for game in history.games if game.id != case.game]


@breaks("unfinished", "never shown the end")
def a_player_misses_the_end(case):
    case.hide_end(case.diary)


@breaks("score", "no record")
def a_record_is_lost(case):
    del case.evidence.deals[case.attempt.deal]


@breaks("score", "no record that replays")
def a_play_is_doubled(case):
    plays = case.stored.record.plays
    case.stored.record = replace(case.stored.record, plays=(plays[0], *plays[:-1]))


@breaks("score", "a result")
def another_result_is_shown(case):
    case.diary.frames = [
        (at, f.replace('"aces":', '"aces":9').replace(":90", ":9")) for at, f in case.diary.frames
    ]


@breaks("score", "totals")
def other_totals_are_shown(case):
    case.add_frame(lambda frame: frame["table"]["game"]["totals"].__setitem__(0, 999))


@breaks("score", "committed")
def the_deck_is_swapped(case):
    case.add_frame(lambda frame: frame["table"]["game"]["deal"].update(commit="0" * 64))


@breaks("score", "the history")
def a_history_has_other_totals(case):
    case.history.games[0].totals[0] += 1


@breaks("plays", "not in its record")
def a_shown_play_is_changed(case):
    case.add_frame(lambda frame: frame["table"]["game"]["deal"]["plays"].reverse())


@breaks("plays", "another card")
def another_card_is_announced(case):
    played = {"type": "played", "seat": 0, "card": case.stored.record.plays[0], "capture": None}
    case.add_frame(lambda frame: frame["events"].append(played))


@breaks("plays", "go back")
def a_shown_play_is_lost_and_made_again(case):
    case.add_frame(lambda frame: frame["table"]["game"]["deal"]["plays"].pop())


@breaks("plays", "never chose")
def another_card_is_played_than_was_chosen(case):
    case.diary.attempts = [
        attempt._replace(card=case.stored.record.deck[0]) for attempt in case.diary.attempts
    ]


@breaks("leak", "was sent")
def a_view_holds_a_card_from_the_stock(case):
    case.add_frame(lambda frame: frame.update(next=case.stored.record.plays[-1]))


@breaks("leak", "was sent")
def a_view_holds_a_card_of_the_next_seat(case):
    case.add_frame(lambda frame: frame["you"]["hand"].append(case.stored.record.plays[case.attempt.ply + 1]))


@breaks("leak", "was sent 7D")
def an_error_names_a_card(case):
    case.diary.frames.append((0, '{"type":"error","detail":"seat 2 holds 7D"}'))


@breaks("leak", "salt")
def a_view_holds_the_salt(case):
    case.add_frame(lambda frame: frame.update(salt=case.stored.record.salt))


@breaks("takeover", "yet lost")
def a_computer_plays_for_someone_who_tried(case):
    case.stored.stood_in.append(case.attempt.ply)


@breaks("takeover", "yet lost")
def someone_who_tried_is_held_for_a_moment(case):
    def hold(frame):
        frame["table"]["chairs"][case.sight.seat]["held"] = True
        frame["table"]["version"] += 1

    case.add_frame(hold)


@breaks("takeover", "time on the clock")
def a_clock_ends_early(case):
    case.add_frame(lambda frame: frame["table"]["chairs"][case.sight.seat].update(held=True))


@breaks("takeover", "made to leave")
def a_player_is_made_to_leave(case):
    case.add_frame(lambda frame: frame["table"]["chairs"][case.sight.seat].update(left=True))


@breaks("stuck", "waited 5.")
def play_resumes_late_after_a_fault(case):
    began = case.hold_up(100)
    resumed = next(at for at, frame in case.diary.frames if at > began and f'"{case.attempt.card}"' in frame)
    case.evidence.faults = [Fault("kill redis", began, resumed - 5.2, may_stop_play=True)]


@breaks("stuck", "waited 10")
def play_stops_while_the_lobby_is_down(case):
    began = case.hold_up(100)
    case.evidence.faults = [Fault("kill lobby", began, began + 100, may_stop_play=False)]


@breaks("history", "is 0 times")
def a_game_is_missing_from_a_history(case):
    case.history.games.clear()


@breaks("history", "is 2 times")
def a_game_is_listed_twice(case):
    case.history.games *= 2


@breaks("history", "do not add up")
def a_game_is_counted_twice(case):
    case.history.totals[0].games += 1


@breaks("lobby", "not listed")
def a_table_is_not_listed(case):
    case.evidence.listed.popitem()


@breaks("lobby", "but closed")
def a_closed_table_is_listed(case):
    case.evidence.tables.popitem()


@breaks("lobby", "otherwise")
def the_lobby_misses_a_seat(case):
    next(iter(case.evidence.listed.values())).tenancies.clear()


@breaks("lobby", "2 seats")
def a_player_has_two_seats(case):
    tenancy = Tenancy(player="0" * 16, occupancy="0" * 16, since=0, left=False)
    next(iter(case.evidence.tables.values())).tenancies += [tenancy, tenancy]


@breaks("leftover", "table:{3}:table")
def a_table_stays_in_redis(case):
    case.evidence.keys["table:{3}:table:3000000000000000"] = -1


@breaks("leftover", "outbox")
def an_unknown_key_stays_for_a_while(case):
    case.evidence.keys["table:{3}:outbox"] = 60


@breaks("error", "handler failed")
def a_service_logs_an_error(case):
    case.evidence.errors.append("table.log: handler failed")


def test_a_short_run_breaks_no_rule(evidence, capsys):
    seen = Seen(evidence)
    assert violations(seen) == []
    assert report(seen) == 0
    assert capsys.readouterr().out.endswith(f"\n14 faults, {len(seen.by_game)} games, 0 violations\n")
    assert len(seen.by_game) >= SHORT.tables - 1


@pytest.mark.parametrize(("forge", "rule", "words"), FORGERIES)
def test_the_checker_finds(evidence, capsys, forge, rule, words):
    case = Case(evidence)
    forge(case)
    assert report(Seen(case.evidence)) == 1
    lines = capsys.readouterr().out.splitlines()
    assert any(line.startswith(f"VIOLATION {rule}:") and words in line for line in lines)


def test_every_rule_has_a_forgery():
    assert {forgery.values[1] for forgery in FORGERIES} == RULES.keys()


def test_a_seed_gives_one_schedule_with_every_fault_in_each_round():
    first, again, other = (schedule(Random(seed), FULL.rounds, FULL.episodes_per_round) for seed in (1, 1, 2))
    assert first == again != other
    blows = [(blow.kind, blow.target) for episode in first for blow in episode]
    assert [blows.count(blow) for blow in set(blows)] == [FULL.rounds] * 14


def test_the_bus_proxy_keeps_messages_whole_wherever_the_stream_is_cut():
    sent = [
        (None, b"PING\r\n"),
        (b"a.b", b"PUB a.b reply 9\r\nMSG x 1\r\n\r\n"),
        (b"c", b"HMSG c 7 16 16\r\nNATS/1.0 503\r\n\r\n\r\n"),
    ]
    stream = b"".join(operation for _, operation in sent)
    for cut in range(len(stream)):
        first, rest = split_operations(stream[:cut])
        second, rest = split_operations(rest + stream[cut:])
        assert (first + second, rest) == (sent, b"")
