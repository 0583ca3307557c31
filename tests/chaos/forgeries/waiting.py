"""Falsified waiting. Each scene is a game of its own after the run, so no real game's course matters."""

import json

from tests.chaos.evidence import Click, Visit
from tests.chaos.forgeries.case import breaks

OWN = "0" * 16
CLOCK = {"remaining_ms": 5000, "total_ms": 7000}
TEA = {"seat": 0, "clock": {"remaining_ms": 600_000, "total_ms": 600_000}}
TIMED_OUT = {"type": "taken_over", "seat": 0, "cause": "timeout"}


class Scene:
    """Head to head, with the player in seat 0 and to play, after eight cards."""

    def __init__(self, case, *, friend=False, clock=True):
        self._diary, self._at = case.diary, case.afterwards
        self._began, self._frame = self._at, json.loads(case.sight.frame)
        table = self._table = self._frame["table"]
        own = table["chairs"][case.sight.seat] | {"away": False, "held": False, "left": False, "ready": False}
        other = next(diary.player for diary in case.evidence.diaries if diary is not case.diary)
        self.own = own
        self.other = own | (
            {"player": own["player"] | {"id": other}} if friend else {"kind": "computer", "player": None}
        )
        table.update(id=OWN, chairs=[self.own, self.other])
        self._frame["you"]["seat"] = 0
        table["options"].update(seats=2, partners=False, private=True, clock=clock)
        table["game"]["id"], self._deal = OWN, table["game"]["deal"]
        self._deal.update(id=OWN, number=1, turn=0, hands=[4, 4], plays=["2C"] * 8, claims=[])

    def show(self, *events, after=1, clock=None, stands=False, tea_break=None):
        self._at += after
        self._table.update(
            version=self._table["version"] + 1, clock=clock, stands=stands, tea_break=tea_break
        )
        self._frame["events"] = events
        self._diary.frames.append((self._at, json.dumps(self._frame, separators=(",", ":"))))

    def play(self, **shown):
        seat = self._deal["turn"]
        self._deal["hands"][seat] -= 1
        self._deal.update(turn=1 - seat, plays=[*self._deal["plays"], "2C"])
        self.show({"type": "played", "seat": seat, "card": "2C", "capture": None}, **shown)

    def new_hands(self, **shown):
        """The other seat's card has just ended the last."""
        self._deal.update(turn=1, hands=[4, 5])
        self.play(**shown)

    def score_sheet(self, **shown):
        self._table["phase"] = "between"
        self._deal.update(turn=None, hands=[0, 0], plays=["2C"] * 48)
        self.show(**shown)

    def next_deal(self, **shown):
        self._table["phase"] = "playing"
        self._deal.update(id="1" * 16, number=2, turn=1, hands=[4, 4], plays=[])
        self.show(**shown)

    def click(self, kind):
        self._diary.clicks.append(Click(self._at + 1, kind, OWN))

    def look_on(self, seconds):
        """From the first view until so long after the last."""
        self._diary.visits.append(Visit(OWN, self._began, self._at + seconds))


@breaks("lapse", "began a new hand")
def a_stand_in_plays_a_lone_game_on(case):
    scene = Scene(case)
    scene.own["held"] = True
    scene.new_hands()
    scene.play()


@breaks("lapse", "began a new hand")
def stand_ins_play_on_for_two_who_have_lapsed_or_gone(case):
    scene = Scene(case, friend=True)
    scene.own["held"] = True
    scene.new_hands()
    scene.other["away"] = True
    scene.show()
    scene.play()


@breaks("waiting", "shown as going on")
def a_game_that_waits_does_not_say_so(case):
    scene = Scene(case)
    scene.own["held"] = True
    scene.new_hands()


@breaks("waiting", "shown as waiting")
def a_stand_in_does_not_begin_the_hand_in_which_it_took_over(case):
    scene = Scene(case)
    scene.new_hands(clock=CLOCK)
    scene.own["held"] = True
    scene.show(TIMED_OUT, stands=True)


@breaks("waiting", "was a clock")
def a_lone_score_sheet_has_a_clock(case):
    Scene(case).score_sheet(clock=CLOCK, stands=True)


@breaks("waiting", "was a clock")
def a_table_with_no_clock_has_one(case):
    Scene(case, friend=True, clock=False).show(clock=CLOCK)


@breaks("waiting", "was no clock")
def a_friend_whose_connection_has_gone_holds_the_table_up(case):
    scene = Scene(case, friend=True, clock=False)
    scene.own["away"] = True
    scene.show()


@breaks("untimed", "taken over with no clock")
def someone_who_thinks_at_a_table_with_no_clock_is_taken_over(case):
    scene = Scene(case, friend=True, clock=False)
    scene.own["held"] = True
    scene.show(TIMED_OUT)


@breaks("sheet", "began before")
def a_lone_score_sheet_deals_on(case):
    scene = Scene(case)
    scene.score_sheet(stands=True)
    scene.next_deal()


@breaks("sheet", "began before")
def a_score_sheet_with_no_clock_waits_for_one_friend_only(case):
    scene = Scene(case, friend=True, clock=False)
    scene.score_sheet()
    scene.click("ready")
    scene.next_deal(after=2)


@breaks("break", "a computer moved")
def a_computer_moves_in_a_tea_break(case):
    Scene(case).new_hands(tea_break=TEA)


@breaks("break", "time ran out")
def a_turn_is_lost_in_a_tea_break(case):
    Scene(case, friend=True).show(TIMED_OUT, tea_break=TEA)


@breaks("break", "the clock ran")
def a_clock_runs_in_a_tea_break(case):
    scene = Scene(case, friend=True)
    scene.show(clock=CLOCK, tea_break=TEA)
    scene.show(clock=CLOCK | {"remaining_ms": 4000}, tea_break=TEA)


@breaks("break", "began in a tea break")
def cards_are_dealt_in_a_tea_break(case):
    scene = Scene(case, friend=True)
    scene.score_sheet(tea_break=TEA)
    scene.next_deal(tea_break=TEA)


@breaks("stuck", "waited 71.0")
def a_stand_in_stops_though_a_friend_waits(case):
    scene = Scene(case, friend=True)
    scene.own["held"] = True
    scene.new_hands(stands=True)
    scene.look_on(71)


@breaks("stuck", "waited 72.0")
def a_tea_break_never_ends(case):
    scene = Scene(case, friend=True)
    scene.show(clock=CLOCK, tea_break=TEA)
    scene.look_on(600 + 72)


@breaks("stuck", "waited 73.0")
def the_computers_do_not_go_on_after_a_tea_break(case):
    scene = Scene(case)
    scene.play(tea_break=TEA)
    scene.show(after=60)
    scene.look_on(73)


@breaks("stuck", "waited 74.0")
def a_score_sheet_with_no_clock_waits_for_a_friend_who_has_gone(case):
    scene = Scene(case, friend=True, clock=False)
    scene.own["ready"] = scene.other["away"] = True
    scene.score_sheet()
    scene.look_on(74)


@breaks("stuck", "after their reclaim")
def a_game_waits_on_for_someone_who_is_back(case):
    scene = Scene(case)
    scene.own["held"] = True
    scene.new_hands(stands=True)
    scene.click("reclaim")
    scene.own["held"] = False
    scene.show(after=9, clock=CLOCK)
    scene.look_on(1)


@breaks("stuck", "after their ready")
def a_lone_score_sheet_ignores_the_press(case):
    scene = Scene(case)
    scene.score_sheet(stands=True)
    scene.click("ready")
    scene.look_on(60)


@breaks("stuck", "after their tea_break")
def a_tea_break_cannot_be_ended(case):
    scene = Scene(case, friend=True)
    scene.show(clock=CLOCK, tea_break=TEA)
    scene.click("tea_break")
    scene.look_on(60)
