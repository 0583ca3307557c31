"""Falsified dealings of Play now."""

import json

from pisti_protocol.to_browser import Seated
from tests.chaos.evidence import Click
from tests.chaos.forgeries.case import breaks


@breaks("hands", "the hands of seats")
def a_player_is_sent_the_next_seats_hand_too(case):
    case.add_frame(
        lambda frame: frame["you"].update(seat=(case.sight.seat + 1) % case.sight.table.options.seats)
    )


@breaks("cards", "no cards 10.5 s")
def play_now_gives_a_seat_and_no_cards(case):
    pressed = case.afterwards
    case.diary.clicks.append(Click(pressed, "play_now", None))
    seated = Seated(table=case.sight.table.id).to_bytes().decode()
    case.diary.frames += [(pressed + 1, seated), (pressed + 11.5, case.sight.frame)]


def _at_play_nows_result(case, *, newcomer):
    """The player's view of their game's end, as if at one of Play now's own tables. Returns its time."""
    frames = (json.loads(frame) for _, frame in case.diary.frames if case.game in frame)
    frame = next(f for f in frames if f["type"] == "table" and f["table"]["phase"] == "finished")
    frame["you"] = json.loads(case.sight.frame)["you"]
    frame["table"].update(drop_in=True, chairs=json.loads(case.sight.frame)["table"]["chairs"])
    frame["table"]["chairs"][case.sight.seat]["ready"] = newcomer
    if newcomer:
        frame["table"]["game"]["result"]["stints"][case.sight.seat]["player"] = None
    case.diary.frames.append((at := case.afterwards, json.dumps(frame, separators=(",", ":"))))
    return at


@breaks("newcomer", "was sent on")
def someone_who_comes_to_a_result_is_moved_to_another_table(case):
    came = _at_play_nows_result(case, newcomer=True)
    moved = Seated(table="0" * 16, moved_from=case.sight.table.id)
    case.diary.frames.append((came + 7, moved.to_bytes().decode()))


@breaks("reader", "while they read")
def someone_who_reads_a_result_is_dealt_in_unasked(case):
    case.diary.frames.append((_at_play_nows_result(case, newcomer=False) + 7, case.sight.frame))


def _line_ups(case, *computers):
    """A host's public table, which nobody asked to fill, with each number of computers in turn."""
    for version, count in enumerate(computers, 1):
        frame = json.loads(case.sight.frame)
        frame["table"].update(id="0" * 16, version=version)
        frame["table"]["options"]["private"] = False
        for seat, chair in enumerate(frame["table"]["chairs"]):
            chair["kind"] = "computer" if seat < count else "human"
        case.diary.frames.append((case.afterwards, json.dumps(frame, separators=(",", ":"))))


@breaks("line-up", "lost its chair")
def a_stranger_takes_the_chair_of_a_hosts_computer(case):
    _line_ups(case, 1, 0)


@breaks("line-up", "did not ask")
def a_strangers_countdown_fills_a_hosts_table(case):
    _line_ups(case, 0, 1)


@breaks("line-up", "otherwise than its host chose")
def a_hosts_table_becomes_play_nows(case):
    _line_ups(case, 0, 0)
    at, frame = case.diary.frames.pop()
    case.diary.frames.append((at, frame.replace('"drop_in":false', '"drop_in":true')))
