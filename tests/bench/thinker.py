"""Times whichever `pisti_ai` is first on the path, on the deals that `thinking.py` sends."""

import pickle
import sys
import time

import pisti_ai


def timed(function, *arguments, **options):
    began = time.thread_time()
    return function(*arguments, **options), 1000 * (time.thread_time() - began)


pisti_ai.warm_up()
thoughts = []
for record, seat, turns in pickle.load(sys.stdin.buffer):
    moves, turn_ms = zip(*(timed(pisti_ai.choose, view, "hard", seed=1) for view, _ in turns), strict=True)
    judgement, seat_ms = timed(pisti_ai.judge_seat, record, seat)
    lost = [play.lost for play in judgement.plays]
    thoughts.append({"moves": moves, "turn_ms": turn_ms, "seat_ms": seat_ms, "lost": lost})
pickle.dump(thoughts, sys.stdout.buffer)
