"""Matches on the ladder, in which both seats play at random."""

from itertools import count

from pisti_protocol.from_browser import PlayLadder
from tests.table.room import AYŞE, Room


def play_match(room):
    while room.table.in_game:
        room.play() if room.table.phase == "playing" else room.ready(AYŞE)
    return room


def climbed(step, outcome="won", play=play_match):
    """Ayşe's table, just as her match has ended in that way."""
    rooms = (play(Room(PlayLadder(step=step), seed)) for seed in count())
    return next(room for room in rooms if room.results[-1].stints[0].outcome == outcome)
