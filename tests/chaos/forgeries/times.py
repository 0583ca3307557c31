"""Falsified clocks and waits."""

from pisti_rules import card_of
from tests.chaos.evidence import Fault, Visit
from tests.chaos.forgeries.case import breaks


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


@breaks("stuck", "waited 5.2")
def play_resumes_late_after_a_fault(case):
    began = case.hold_up(100)
    case.evidence.faults = [Fault("kill redis", began, began + 100 - 5.2, may_stop_play=True)]


@breaks("stuck", "waited 100.0")
def play_stops_while_the_lobby_is_down(case):
    began = case.hold_up(100)
    case.evidence.faults = [Fault("kill lobby", began, began + 100, may_stop_play=False)]


def stands(case, *events, clock=None, held=False):
    def edit(frame):
        for seat, chair in enumerate(frame["table"]["chairs"]):
            if seat == case.sight.seat:
                chair.update(away=True, held=held)
            else:
                chair.update(kind="computer", player=None, computer=seat, held=False, left=False)
        frame["table"]["clock"], frame["events"] = clock, events

    case.add_frame(edit)


def _played(case, seat):
    return {"type": "played", "seat": seat, "card": card_of(case.attempt.move), "capture": None}


@breaks("standing", "a clock ran")
def a_clock_runs_for_someone_in_a_tunnel(case):
    stands(case, clock={"remaining_ms": 1000, "total_ms": 7000})


@breaks("standing", "stood in")
def a_computer_plays_for_someone_in_a_tunnel(case):
    stands(case, _played(case, case.sight.seat), held=True)


@breaks("standing", "went on")
def computers_play_on_without_someone_in_a_tunnel(case):
    stands(case, _played(case, (case.sight.seat + 1) % case.sight.table.options.seats))


@breaks("stuck", "waited 77.0")
def a_game_stands_though_its_person_is_there(case):
    stands(case)
    frame = next(frame for at, frame in case.diary.frames if at > case.attempt.at)
    shown = case.afterwards
    case.diary.frames.append((shown, frame.replace(case.attempt.deal, "0" * 16)))
    case.diary.visits.append(Visit(case.sight.table.id, shown, shown + 77))
