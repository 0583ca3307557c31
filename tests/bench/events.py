"""How fast a tournament's round is seated."""

from tests.bench.plays import load

ROW = "seated in {seating_seconds} s, {ranked} ranked, {errors} errors"


def measure():
    return {f"An event of {people:,} people": ROW.format(**load("--event", people)) for people in (16, 1000)}
