"""A result belongs to the game, not to whoever sits there now."""

from itertools import count

import pytest

from pisti_protocol.from_browser import ChangePartners, Configure, Fill, Move, Reclaim
from pisti_table.domain import actions
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, Room, stint_of


def two_people(others="H", seed=0, **options):
    room = Room(setup(others, **options), seed)
    room.sit(BARAN)
    return room


def won_by(side, play):
    """The room of the first seed with which `play` ends in a win for that side."""
    return next(room for room in map(play, count()) if room.results[-1].winner == side)


def test_leaving_computers_for_another_table_after_forty_cards_is_an_abandoned_game():
    room = Room(setup("CCC"))
    room.play(40)
    room.sit_elsewhere(AYŞE)
    (result,) = room.kept
    stint = stint_of(result, AYŞE)
    assert (room.closed, result.ending, result.winner, result.sheet) == (True, "abandoned", None, [])
    assert (stint.outcome, stint.left, stint.end, stint.turns) == ("abandoned", True, 40, 10)


@pytest.mark.parametrize("goes", ["leaves", "goes offline"])
def test_a_stand_ins_win_is_not_the_win_of_someone_who_was_not_there(goes):
    def play(seed):
        room = two_people(seed=seed)
        room.leave(BARAN) if goes == "leaves" else room.present.remove(BARAN.id)
        room.play_game()
        return room

    room = won_by(1, play)
    (result,) = room.kept
    assert [stint.outcome for stint in result.stints] == ["lost", "abandoned"]
    assert (result.stints[1].player, len(result.stints[1].stood_in)) == (BARAN, 24)
    assert [chair.wins for chair in room.view().table.chairs] == [0, 0]


@pytest.mark.parametrize(
    ("rated", "missed", "abandoned"), [(True, 12, False), (True, 13, True), (False, 23, False)]
)
def test_missing_more_than_half_of_the_turns_abandons_a_rated_game_even_after_a_return(
    rated, missed, abandoned
):
    room = Room(setup("H"), accounts=(AYŞE, BARAN) if rated else ())
    room.sit(BARAN)
    room.leave(BARAN)
    room.play(2 * missed)
    room.act(BARAN, Reclaim)
    stint = stint_of(room.play_game(), BARAN)
    assert (len(stint.stood_in), stint.turns, stint.left) == (missed, 24, False)
    assert (stint.outcome == "abandoned") == abandoned


@pytest.mark.parametrize(("played", "abandoned"), [(12, False), (11, True)])
def test_whoever_does_not_come_back_has_abandoned_unless_they_played_half_of_the_turns(played, abandoned):
    room = two_people()
    room.play(2 * played)
    room.present.remove(BARAN.id)
    assert (stint_of(room.play_game(), BARAN).outcome == "abandoned") == abandoned


@pytest.mark.parametrize(("others", "cards", "kept"), [("CCC", 0, False), ("CCC", 4, True), ("HCC", 0, True)])
@pytest.mark.parametrize("how", ["leave", "sit_elsewhere"])
def test_only_a_game_with_no_other_person_and_no_card_of_theirs_is_dropped(others, cards, kept, how):
    room = two_people(others) if "H" in others else Room(setup(others))
    room.play(cards)
    getattr(room, how)(AYŞE)
    result = room.play_game()
    assert (room.results, room.kept) == ([result], [result] * kept)
    assert stint_of(result, AYŞE).outcome == "abandoned"


def test_a_match_that_everyone_has_gone_from_is_abandoned_with_its_sheet():
    room = two_people(target=151)
    room.play()
    room.present.clear()
    while not room.closed:
        room.wait()
    (result,) = room.kept
    assert (result.ending, len(result.sheet), result.totals) == ("abandoned", 1, result.sheet[0].points)
    assert [stint.outcome for stint in result.stints] == ["abandoned"] * 2


def test_the_operator_voids_a_running_game_and_leaves_a_finished_one_alone():
    running, finished = two_people(), two_people()
    running.play(7)
    finished.play_game()
    for room in (running, finished):
        room.step(actions.shut_down)
    assert [result.ending for result in running.kept + finished.kept] == ["void", "finished"]
    assert {stint.outcome for stint in running.kept[0].stints} == {"void"}


def test_someone_replaced_in_mid_match_is_in_the_result_as_having_left():
    room = two_people("HCC", target=151)
    room.play(8)
    room.leave(BARAN)
    room.play()
    room.sit(CEM, 1)
    result = room.play_game()
    replaced, newcomer = stint_of(result, BARAN), stint_of(result, CEM)
    assert (replaced.seat, replaced.first, replaced.end, replaced.turns) == (1, 0, 48, 12)
    assert (replaced.left, replaced.outcome, len(replaced.stood_in)) == (True, "abandoned", 10)
    assert (newcomer.seat, newcomer.first, newcomer.end) == (1, 48, 48 * len(result.sheet))
    assert newcomer.outcome == ("won" if result.winner == 1 else "lost")


def test_leaving_for_good_and_coming_back_as_a_newcomer_does_not_undo_it():
    room = two_people("HCC", target=151)
    room.sit_elsewhere(BARAN)
    room.play()
    room.sit(BARAN, 1)
    assert [stint.outcome for stint in room.play_game().stints if stint.player == BARAN] == ["abandoned"] * 2


def test_the_result_stays_as_it_was_whoever_takes_or_moves_to_the_winners_chair():
    def play(seed):
        room = two_people("HH", seed)
        room.sit(CEM)
        room.play_game()
        return room

    room = won_by(1, play)
    result = room.view().table.game.result
    room.leave(BARAN)
    room.act(AYŞE, Move, chair=1)
    room.sit(BARAN, 0)
    table = room.view(AYŞE).table
    assert table.game.result == result == room.kept[0]
    assert [(chair.player, chair.wins) for chair in table.chairs] == [(BARAN, 1), (AYŞE, 0), (CEM, 0)]


def test_a_matchs_result_keeps_its_rules_and_sheet_when_the_host_picks_one_deal():
    room = two_people(target=51)
    result = room.play_game()
    room.act(AYŞE, Configure, setup=setup("H", rules="coffeehouse"))
    table = room.view(BARAN).table
    assert (table.options.target, table.game.result) == (None, result)
    assert (result.options.target, result.options.rules, len(result.sheet) > 1) == (51, "standard", True)


def test_a_computer_keeps_its_name_and_tally_when_partners_change():
    room, wins = two_people("HCC"), {2: 0, 3: 0}
    for _ in range(6):
        for stint in room.play_game().stints:
            if stint.computer is not None:
                wins[stint.computer] += stint.seat % 2 == room.results[-1].winner
        room.act(AYŞE, ChangePartners, change=True)
        room.ready(AYŞE, BARAN)
        assert {c.computer: c.wins for c in room.view().table.chairs if c.kind == "computer"} == wins
    assert len({tuple(stint.computer for stint in result.stints) for result in room.results}) == 3


def test_a_computer_that_joins_is_not_one_that_already_sits_here():
    room = two_people("HCC")
    room.play_game()
    room.act(AYŞE, ChangePartners, change=True)
    room.ready(AYŞE, BARAN)
    room.play_game()
    room.leave(BARAN)
    room.act(AYŞE, Fill)
    assert [chair.computer for chair in room.view().table.chairs] == [None, 3, 0, 2]


def test_the_lesson_has_a_result_that_is_not_kept_and_its_rematch_is_an_ordinary_game():
    room = Room("lesson")
    assert (room.view().table.guided, room.view().table.clock) == (True, None)
    deck = room.table.game.dealing.deck
    room.play_game()
    room.ready(AYŞE)
    assert (room.view().table.guided, room.table.game.dealing.deck == deck) == (False, False)
    room.play_game()
    assert room.kept == room.results[1:]


def test_a_deleted_name_leaves_the_chairs_and_the_result_and_no_late_rename_brings_it_back():
    room = two_people()
    room.sit_elsewhere(BARAN)
    room.rename(BARAN, "Barış", 5)
    assert room.view().table.chairs[1].player.name == "Barış"
    room.play_game()
    room.rename(BARAN, "", 7, deleted=True)
    room.rename(BARAN, "Barbaros", 6)
    assert b"Bar" not in room.frame(AYŞE)


@pytest.mark.parametrize("target", [121, 201])
def test_a_long_match_ends_with_the_first_deal_that_reaches_its_target(target):
    result = Room(setup("C", target=target, bluff=True)).play_game()
    before = [total - won for total, won in zip(result.totals, result.sheet[-1].points, strict=True)]
    assert max(before) < target <= result.totals[result.winner]
