"""A rating is settled before the cards are dealt, and the result tells the same story as the rating."""

from itertools import count

import orjson
import pytest

from pisti_club.ratings import model
from pisti_protocol.from_browser import Reclaim
from pisti_table.domain import actions, moves
from pisti_table.storage import codec
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, PEOPLE, Room, refusal


def dealt(others="H", seed=0, accounts=PEOPLE, **options):
    room = Room(setup(others, **options), seed, accounts=accounts)
    for person in PEOPLE[1 : 1 + others.count("H")]:
        room.sit(person)
    return room


def story(result):
    """By seat: the outcome, and which way the rating moves."""
    after = model.after(result, [model.Strength()] * result.options.seats)
    return [
        (s.outcome, (new.mu > 1500) - (new.mu < 1500)) for s, new in zip(result.stints, after, strict=False)
    ]


def outscored(play):
    """The result of the first seed with which seat 0's side scores less."""
    return next(result for result in map(play, count()) if result.totals[0] < result.totals[1])


@pytest.mark.parametrize(
    ("table", "rated"),
    [({}, True), ({"private": True}, False), ({"others": "HC"}, False), ({"accounts": [AYŞE]}, False)],
)
def test_a_game_is_rated_if_accounts_alone_are_dealt_in_at_a_public_table(table, rated):
    room = dealt(**table)
    assert room.view(AYŞE).table.game.rated == room.play_game().rated == rated


def test_signing_up_in_a_game_counts_from_the_next_one():
    room = dealt(accounts=[AYŞE])
    room.play(46)
    room.rename(BARAN, "Baran", 5, account=True, verified=True)
    assert not room.play_game().rated
    room.ready(AYŞE, BARAN)
    assert room.view().table.game.rated


def test_deleting_an_account_leaves_a_game_rated_and_only_voiding_it_does_not():
    room, voided = dealt(), dealt()
    room.rename(BARAN, "", 5, deleted=True)
    voided.step(actions.shut_down)
    assert (room.play_game().rated, voided.results[0].rated) == (True, False)


def test_a_game_that_an_earlier_release_dealt_is_rated_if_all_its_names_are_verified():
    def loaded():
        state = orjson.loads(codec.encode_state(room.table))
        del state["period"], state["game"]["spec"]["rated"]
        return codec.decode(orjson.dumps(state), codec.encode_progress(room.table), 1)[0]

    room = dealt(accounts=())
    room.rename(AYŞE, "Ayşe", 5, verified=True)
    assert not loaded().game.spec.rated
    room.rename(BARAN, "Baran", 6, verified=True)
    assert loaded().game.spec.rated


def test_a_rated_game_has_no_hints_even_when_the_opponent_has_left():
    room = dealt()
    room.leave(BARAN)
    room.play(room.table.game.deal.turn)
    game = room.table.game
    assert (
        refusal(moves.position_for_hint, room.change, AYŞE.id, game.dealing.id, game.deal.ply) == "no_hints"
    )


@pytest.mark.parametrize("first", ["leave", "sit_elsewhere", "drop"])
@pytest.mark.parametrize("second", ["leave", "sit_elsewhere", "drop"])
def test_whoever_is_walked_out_on_may_go_too_and_loses_nothing(first, second):
    room = dealt(target=151)
    room.play(4)
    for goes, person in ((first, BARAN), (second, AYŞE)):
        getattr(room, goes)(person)
        room.present.discard(person.id)
    while not room.closed:
        room.notice()
        room.wait()
    assert story(room.results[0]) == [("uncounted", 0), ("abandoned", -1)]


def test_someone_who_comes_back_was_not_the_first_to_go():
    room = dealt("HHH", target=151)
    room.leave(BARAN)
    room.sit_elsewhere(AYŞE)
    room.act(BARAN, Reclaim)
    for person in (BARAN, CEM, DEFNE):
        room.sit_elsewhere(person)
    assert story(room.results[0]) == [("abandoned", -1), *[("uncounted", 0)] * 3]


@pytest.mark.parametrize("follows", ["leave", "sit_elsewhere"])
@pytest.mark.parametrize(("stays", "quitters"), [(True, "won"), (False, "abandoned")])
def test_a_quitter_cannot_pass_the_loss_to_the_last_to_go_by_coming_back(follows, stays, quitters):
    room = dealt()
    room.play(3)
    room.leave(BARAN)
    getattr(room, follows)(AYŞE)
    room.act(BARAN, Reclaim)
    assert [chair.walked_out_on for chair in room.view(BARAN).table.chairs] == [True, False]
    if stays:
        room.play_game()
    else:
        room.sit_elsewhere(BARAN)
    room.present.clear()
    while not room.results:
        room.notice()
        room.wait()
    last, first = story(room.results[0])
    assert (last, first[0]) == (("uncounted", 0), quitters)


@pytest.mark.parametrize(
    ("cards", "follows", "expected"),
    [
        (44, False, ("lost", -1)),
        (44, True, ("lost", -1)),
        (36, False, ("lost", 0)),
        (36, True, ("uncounted", 0)),
    ],
)
def test_a_partners_leaving_spares_a_loser_only_if_a_stand_in_played_a_real_share(cards, follows, expected):
    def play(seed):
        room = dealt("HHH", seed)
        room.play(cards)
        for person in (CEM, AYŞE)[: 1 + follows]:
            room.leave(person)
        return room.play_game()

    assert story(outscored(play)) == [expected, ("won", 1), ("abandoned", -1), ("won", 1)]


@pytest.mark.parametrize("others", ["H", "HHH"])
def test_a_side_that_abandons_loses_whatever_its_stand_ins_score(others):
    def play(seed):
        room = dealt(others, seed)
        room.play(24)
        for person in (BARAN, DEFNE)[: len(others) // 2 + 1]:
            room.leave(person)
        return room.play_game()

    result = outscored(play)
    assert (result.winner, story(result)[:2]) == (0, [("won", 1), ("abandoned", -1)])
