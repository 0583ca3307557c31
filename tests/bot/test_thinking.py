"""A bot worker thinks in the order of who is waiting."""

import asyncio
import threading
from dataclasses import replace

import pytest

from pisti_ai import choose, judge_seat, seed_of
from pisti_bot.lanes import Lane, rest_after
from pisti_bot.player import on_the_beat
from pisti_bot.thinker import Thinker
from pisti_bot.unattended import MOST_TABLES, UnattendedTurns
from pisti_protocol.base import new_id
from pisti_protocol.internal.to_bot import ComputerTurn, JudgeSeats
from pisti_protocol.ladder import STEPS
from pisti_rules import positions, seat_view
from pisti_runtime.tasks import Tasks
from tests.club.letters import played

RECORD = played("C").deal.record
VIEWS = [seat_view(deal, 0) for deal, _ in positions(RECORD) if deal.turn == 0]


def turn_at(table, view=VIEWS[0], unattended=True, level="easy"):
    return ComputerTurn(
        table=table, deal=table, level=level, view=view, delay_ms=0, unattended=unattended, worker="any"
    )


@pytest.fixture
def hold():
    """Keeps a lane at work until the event that it returns is set."""
    release, steps = threading.Event(), []

    async def start(lane):
        steps.append(asyncio.create_task(lane.run(lambda: release.wait(30))))
        await asyncio.sleep(0)
        return release

    yield start
    release.set()


async def test_a_step_waits_for_more_pressing_work(hold):
    live = Lane("live")
    release = await hold(live)
    step = asyncio.create_task(Lane("later", after=[live], patience=60).run(release.is_set))
    # One that has no patience is not starved, and shows that there was time for a step.
    assert not await Lane("hasty", after=[live], patience=0.01).run(release.is_set)
    release.set()
    assert await step


async def test_unattended_turns_neither_queue_with_live_ones_nor_starve(hold):
    thinker = Thinker()
    await hold(thinker.live_turns)
    [move] = await thinker.choose([turn_at(new_id())])
    assert (move in VIEWS[0].hand, thinker.live_turns.unfinished) == (True, 1)


@pytest.mark.parametrize("level", ["medium", "hard"])
async def test_an_impossible_turn_spoils_no_other_of_its_batch(level):
    impossible = replace(VIEWS[0], hand=())
    turns = [
        turn_at(new_id(), view, unattended=False, level=level) for view in (VIEWS[0], impossible, VIEWS[1])
    ]
    first, none, last = await Thinker().choose(turns)
    assert (first in VIEWS[0].hand, none, last in VIEWS[1].hand) == (True, None, True)


async def test_a_regular_of_the_ladder_plays_as_its_step_and_not_as_the_level():
    views = [seat_view(deal, deal.turn) for deal, _ in positions(RECORD)]
    plain = [turn_at(new_id(), view, unattended=False) for view in views]
    for step in (2, 5):
        turns = [turn.model_copy(update={"step": step, "steady": True}) for turn in plain]
        own, easy = (
            [choose(v, player, seed=seed_of(v)) for v in views] for player in (STEPS[step - 1], "easy")
        )
        assert await Thinker().choose(turns) == own != easy


def test_pauses_that_end_close_together_end_at_once_and_a_move_without_one_does_not_wait():
    times = [on_the_beat(1000.8 + ms / 1000, 0.8) for ms in range(800)]
    assert len(set(times)) == 11
    assert max(abs(due - 1000.8 - ms / 1000) for ms, due in enumerate(times)) == pytest.approx(0.04)
    assert on_the_beat(1000.001, 0) == 1000.001


async def test_unattended_tables_take_turns_with_their_latest_question_in_bounded_room():
    tasks, taken, enough = Tasks(), [], asyncio.Event()

    async def take(turn):
        taken.append((turn.table, turn.view))
        if len(taken) == 2:
            enough.set()

    turns, tables = UnattendedTurns(tasks, take), [new_id() for _ in range(MOST_TABLES + 50)]
    for table in tables:
        turns.add(turn_at(table))
    turns.add(turn_at(tables[0], VIEWS[1]))
    assert len(turns) == MOST_TABLES
    turns.drop(tables[1])
    await enough.wait()
    await tasks.finish(30)
    assert taken == [(tables[0], VIEWS[1]), (tables[2], VIEWS[0])]


async def test_the_backlog_is_judged_only_while_nobody_waits(hold):
    thinker, ask = Thinker(), JudgeSeats(record=RECORD, seats=[1], wanted_for="backlog", by="network")
    release = await hold(thinker.live_turns)
    assert (await thinker.judge(ask)).seats == []
    release.set()
    assert (await thinker.judge(ask)).seats == [judge_seat(RECORD, 1)]


def test_spare_thinking_rests_when_other_processes_want_its_core():
    assert rest_after(0.020, on_core=0.020) == 0
    assert rest_after(0.021, on_core=0.020) < 0.001
    assert rest_after(0.040, on_core=0.020) == pytest.approx(0.1)
