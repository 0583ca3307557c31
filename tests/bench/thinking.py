"""Hard's time and accuracy, here and at 548d2b3, against a far longer search.

`python -m tests.bench.thinking TABLE…` measures some of the tables.
"""

import math
import os
import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from unittest.mock import patch

import numpy as np

from pisti_ai import choose, hard, judge, seed_of
from pisti_ai.arena.interval import half_interval
from pisti_ai.arena.players import ready_player
from pisti_ai.estimates import Estimates
from pisti_ai.position import Position
from pisti_rules import DECK, DealRecord, MatchView, Rules, seat_view, start_deal
from tests.bench.mix import EARLIER, earlier_source

LONG_BATCHES = 768
TABLES = {
    "partners": (Rules(), 120),
    "four": (Rules(partners=False), 40),
    "three": (Rules(3, False), 40),
    "two": (Rules(2, False), 40),
    "house": (replace(Rules.coffeehouse(), open_bottom=True), 30),
    "bluff": (Rules(bluff=True), 30),
    "match": (Rules(), 30),
}
"""The rules, and how many deals."""
TARGET = 151


class LongSearch(Estimates):
    """Owes nothing to the network."""

    def __init__(self, reading, seed):
        super().__init__(reading, seed + 1)
        self._covariance = np.eye(len(self.points)) * 1e6
        if reading.position.stake:
            self.search_claims(LONG_BATCHES)
        else:
            self.search_all(LONG_BATCHES)


def practice(table, number):
    """Medium's seat among `book` players, against which nothing was trained or tuned; and its turns."""
    rules, random = TABLES[table][0], Random(f"thinking:{table}:{number}")
    seat, deck = number % rules.seats, tuple(random.sample(DECK, len(DECK)))
    so_far = random.randrange(TARGET)
    totals = tuple(min(TARGET - 1, max(0, round(random.gauss(so_far, 1.5 * so_far**0.5)))) for _ in range(2))
    deal, turns = start_deal(rules, 0, deck), []
    while not deal.over:
        view = seat_view(deal, deal.turn)
        player = ready_player("medium" if deal.turn == seat else "book:0.07:0.35", rules, 1)
        move = player.play(view, random.getrandbits(32))
        if deal.turn == seat and not view.asked:
            turns.append((replace(view, match=MatchView(TARGET, totals)) if table == "match" else view, move))
        deal = deal.play(move)
    return DealRecord(rules, deal.dealer, deck, deal.plays, claims=deal.claims), seat, turns


def by_long_search(view, move):
    """What the move lost, and what each open card would have."""
    with patch.object(hard, "Estimates", LongSearch):
        play = judge(view, move, seed=seed_of(view)).play
    cards = {each.card: each.points for each in play.cards if not each.claim}
    return play.lost, {card: max(cards.values()) - points for card, points in cards.items()}


def thought_by(source, deals):
    path = {"PYTHONPATH": source} if source else {}
    command = [sys.executable, "-P", Path(__file__).with_name("thinker.py")]
    return pickle.loads(subprocess.check_output(command, input=pickle.dumps(deals), env=os.environ | path))


def loss(cards, views, truths):
    """A deal's, by the choice of an open card where no claim can be made."""
    plain = (not Position.of(view).stake for view in views)
    return sum(losses[card] for card, (_, losses), counts in zip(cards, truths, plain, strict=True) if counts)


def with_interval(samples):
    return f"{fmean(samples):.2f} ± {half_interval(samples):.2f}"


def measure_table(table):
    deals = [practice(table, number) for number in range(TABLES[table][1])]
    views = [[view for view, _ in turns] for *_, turns in deals]
    truths = [[by_long_search(*turn) for turn in turns] for *_, turns in deals]
    rows = {}
    for name, source in ((f"Thinking, {table}", None), (f"  {EARLIER}, {table}", earlier_source())):
        thoughts = thought_by(source, deals)
        turns = sorted(ms for each in thoughts for ms in each["turn_ms"])
        losses = [loss(each["moves"], *deal) for each, *deal in zip(thoughts, views, truths, strict=True)]
        rows[name] = (
            f"a turn {fmean(turns):.2f} ms (p99 {turns[len(turns) * 99 // 100]:.0f}),"
            f" loses {with_interval(losses)}"
        )
        # A review is about the deal's points, also in a match.
        if table != "match":
            errors = [
                [lost - true for lost, (true, _) in zip(each["lost"], deal, strict=True)]
                for each, deal in zip(thoughts, truths, strict=True)
            ]
            sums = list(map(sum, errors))
            rows[name] += (
                f"; a seat {fmean(each['seat_ms'] for each in thoughts):.0f} ms,"
                f" error {math.sqrt(fmean(each**2 for each in sums)):.2f}, bias {with_interval(sums)}"
            )
    alone = [[choose(view, "network", seed=0) for view in deal] for deal in views]
    rows[f"  The network alone, {table}"] = f"loses {with_interval(list(map(loss, alone, views, truths)))}"
    return rows


def measure():
    return {name: row for table in TABLES for name, row in measure_table(table).items()}


if __name__ == "__main__":
    for table in sys.argv[1:] or TABLES:
        for name, row in measure_table(table).items():
            print(f"{name:<32}{row}", flush=True)
