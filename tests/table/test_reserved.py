"""A tournament's table: it waits for nobody, and keeps everyone's chair."""

from random import Random

from pisti_protocol import from_browser as asked
from pisti_protocol.internal.to_table import Conduct, GivenDeck, GivenGame
from pisti_protocol.occasions import EventRound, Occasion
from pisti_protocol.options import Options
from pisti_rules import DECK, commitment
from tests.table.room import (
    AYŞE,
    BARAN,
    CEM,
    ECE,
    TABLE,
    TIMING,
    ReservedRoom,
    refusal,
    stint_of,
    stored_and_loaded,
)

DECKS = [GivenDeck(tuple(Random(n).sample(DECK, len(DECK))), (n - 1) % 4, f"{n}" * 32) for n in range(2)]
ROUND = EventRound(event="e" * 16, round=2, rounds=3, deals=2)
ORDER = Conduct(
    table=TABLE,
    opening=GivenGame(occasion=Occasion(event=ROUND), options=Options(), decks=DECKS),
    people=[AYŞE, BARAN, CEM, None],
)


def test_with_nobody_there_it_waits_one_turn_plays_the_given_decks_and_closes():
    room = ReservedRoom(ORDER)
    began = room.now
    assert stored_and_loaded(room.table).chairs == room.table.chairs
    room.play_game()
    assert (room.closed, room.now - began) == (True, TIMING.turn_seconds * 1000)
    assert [(each.deal.event.number, each.event_table.deals) for each in room.letters] == [(2, None), (3, 2)]
    assert [each.deal.record.commit for each in room.letters] == [commitment(d.salt, d.cards) for d in DECKS]
    assert stint_of(room.results[0], AYŞE).outcome == "abandoned"


def test_only_its_people_sit_each_in_their_own_chair_and_they_can_always_come_back():
    room = ReservedRoom(ORDER)
    assert refusal(room.sit, ECE, 3) == "private_table"
    assert room.view(BARAN).you is None
    room.sit(BARAN, 3)
    assert (room.view(BARAN).you.seat, room.view(BARAN).you.hand) == (1, list(room.table.game.deal.hands[1]))
    assert refusal(room.act, BARAN, asked.Pause, paused=True) == "not_alone"
    room.sit_elsewhere(BARAN)
    room.play(8)
    room.sit(BARAN)
    room.conduct(ORDER)
    result = room.play_game()
    assert (len(room.results), stint_of(result, BARAN).left, len(stint_of(result, BARAN).stood_in)) == (
        1,
        False,
        2,
    )
    assert refusal(room.ready, BARAN) == "wrong_phase"
    assert refusal(room.sit, CEM) == "private_table"


def test_a_lone_player_who_drops_out_is_not_waited_for():
    room = ReservedRoom(ORDER.model_copy(update={"people": [AYŞE, None, None, None]}))
    room.sit(AYŞE)
    room.drop(AYŞE)
    assert room.play_game().ending == "finished"


def test_four_slow_turns_shorten_that_players_clock():
    room = ReservedRoom(ORDER)
    for person in (AYŞE, BARAN, CEM):
        room.sit(person)
    clocks = []
    for _ in range(5):
        clocks.append((room.view().table.clock.total_ms, room.view(AYŞE).you.hurried))
        room.now += 10_001 * (len(clocks) < 5)
        room.play(4)
    assert clocks == [(TIMING.turn_seconds * 1000, False)] * 4 + [(10_000, True)]
    room.play(1)
    assert room.view().table.clock.total_ms == TIMING.turn_seconds * 1000


def test_someone_removed_stays_out_and_a_stop_makes_the_game_void():
    room = ReservedRoom(ORDER)
    room.sit(AYŞE)
    room.conduct(Conduct(table=TABLE, removed=[AYŞE.id, BARAN.id]))
    assert (room.view(AYŞE).you, [chair.held for chair in room.view().table.chairs[:3]]) == (
        None,
        [True, True, False],
    )
    assert refusal(room.sit, AYŞE) == refusal(room.sit, BARAN) == "removed"
    room.conduct(Conduct(table=TABLE, stop=True))
    assert (room.closed, room.results[0].ending, room.letters[0].event_table.deals) == (True, "void", 0)


def test_a_turn_that_nobody_attends_is_announced_ever_more_seldom_and_at_once_when_someone_comes():
    room = ReservedRoom(ORDER.model_copy(update={"people": [None, None, CEM, None]}))
    assert room.table.unattended
    waits = []
    for _ in range(4):
        before = room.now + room.change.computer_delay_ms
        room.wait()
        waits.append(room.now - before)
    assert waits == [4000, 8000, 16_000, 16_000]
    room.sit(CEM)
    assert (room.table.unattended, room.change.computer_delay_ms) == (False, TIMING.bot_delay_seconds * 1000)
