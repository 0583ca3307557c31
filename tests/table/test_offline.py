"""A browser's table, what it keeps, and the site's replay of what it uploads."""

import json
from pathlib import Path

import pytest

from pisti_protocol.internal.uploads import Upload
from pisti_protocol.offline import MOST_BYTES, MOST_DEALS, OfflineGame
from pisti_protocol.results import step_beaten
from pisti_table.offline.upload import replay_upload
from tests.table.offline import DATE, Device, against, played_offline
from tests.table.room import AYŞE, BARAN, refusal
from tests.table.served import Served, frames_in

OPENINGS = [
    against(level="easy", rules="coffeehouse", open_bottom=True),
    against(3, target=51, clock=False),
    against(partners=False, bluff=True, level="hard"),
    against(2, bluff=True, target=51),
    {"type": "play_ladder", "step": 5},
]
NOW = DATE + 86_400_000


def replayed(game, now=NOW):
    return replay_upload(Upload(player=AYŞE, game=game), now)


def without_clocks(view):
    return view["table"] | {"version": 0, "clock": None}, view["you"] | {"occupancy": ""}


@pytest.mark.parametrize("opening", OPENINGS)
def test_its_frames_are_the_sites_and_so_is_its_result(opening):
    device = Device(opening, seed=3).play_game()
    served = Served(device.orders, seed=3)
    assert frames_in(device.replies) == served.frames

    (game,), (result,) = device.unsent, served.results
    upload = replayed(game)
    assert (upload.game.stints, upload.game.totals, upload.game.at) == (
        result.stints,
        result.totals,
        result.at,
    )
    assert [deal.id for deal in upload.deals] == [line.deal for line in upload.game.sheet]
    assert upload.deals[-1].record == served.table.game.record
    assert upload.game.offline
    assert not {upload.game.id, *(deal.id for deal in upload.deals)} & {game.id, *(d.id for d in game.deals)}


@pytest.mark.parametrize("opening", [against(2, bluff=True, target=51), {"type": "learn"}])
def test_after_any_move_it_opens_again_as_it_was_shown(opening):
    device = Device(opening)
    while device.phase != "finished":
        device.step()
        shown = device.view
        device.reopen()
        assert without_clocks(device.view)[0]["game"] == without_clocks(shown)[0]["game"]
        assert (device.phase, device.view["you"]["hand"]) == (shown["table"]["phase"], shown["you"]["hand"])
    assert len(device.unsent) == (opening["type"] == "open")


def test_a_game_that_the_first_release_of_offline_play_kept_goes_on_and_is_accepted():
    device = Device(against())
    device.kept = json.loads(Path(__file__).with_name("kept_offline.json").read_text())
    device.reopen()
    assert (device.deal["number"], len(device.deal["plays"])) == (2, 9)
    assert len(replayed(device.play_game().unsent[0]).deals) > 1


def test_nothing_happens_while_the_player_looks_away_and_their_clock_starts_anew():
    device = Device(against())
    while device.deal["turn"]:
        device.step()
    device.present = False
    device.order(type="notice")
    assert device.wake_in_ms is None
    device.present, device.date = True, device.date + 30 * 86_400_000
    device.order(type="notice")
    assert (device.wake_in_ms, device.view["table"]["chairs"][0]["held"]) == (30_000, False)


def test_a_clock_that_is_set_back_stops_no_computer():
    device = Device(against())
    while not device.deal["turn"]:
        device.step()
    device.date -= 3_600_000
    device.order(type="notice")
    assert device.wake_in_ms <= 2400


def test_hints_and_a_stand_ins_cards_reach_the_site_as_such():
    device = Device(against(2, bluff=True))
    while device.deal["turn"] or device.asked:
        device.step()
    hinted = device.turn["ply"]
    (hint,) = device.order(type="hint", **device.turn)
    assert {each["card"] for each in hint["cards"]} == set(device.view["you"]["hand"])
    device.step()
    while device.deal["turn"] or device.asked:
        device.step()
    missed = device.turn["ply"]
    device.wait()
    device.wait()
    device.reopen()
    (deal,) = replayed(device.play_game().unsent[0]).deals
    assert (deal.hinted, deal.stood_in) == ([hinted], [missed])


def test_a_refused_card_changes_nothing_and_leaving_drops_the_game():
    device = Device(against())
    kept = device.kept
    (error,) = device.order(type="play", card="AS", deal=device.deal["id"], ply=47)
    assert (error["code"], error["about"], device.kept) == ("not_your_turn", "play", kept)
    assert device.order(type="leave", occupancy=device.view["you"]["occupancy"])[-1]["type"] == "closed"
    assert (device.kept, device.unsent, device.wake_in_ms) == ({"game": None}, [], None)


def test_a_rematch_and_a_changed_table_are_games_of_their_own():
    device = Device(against()).play_game()
    device.order(type="ready", deal=device.deal["id"])
    device.play_game().order(type="configure", setup=against(2, private=True)["setup"])
    games = [replayed(game).game for game in device.play_game().unsent]
    assert [(len(game.sheet), game.options.seats, game.options.private) for game in games] == [
        (1, 4, False),
        (1, 4, False),
        (1, 2, False),
    ]
    assert len({game.id for game in games}) == 3


def test_a_win_on_the_ladder_earns_no_rank():
    won = replayed(Device({"type": "play_ladder", "step": 1}).play_game().unsent[0]).game
    won.stints[0].outcome = "won"
    assert step_beaten(won, won.stints[0]) == 0
    assert step_beaten(won.model_copy(update={"offline": False}), won.stints[0]) == 1


@pytest.fixture(scope="module")
def match():
    return played_offline(seats=2, target=51)


def swap_first_moves(game):
    game.deals[0].moves[:2] = game.deals[0].moves[1::-1]


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (swap_first_moves, "deal 1: "),
        (lambda game: game.deals[1].moves.append("AS"), "deal 2: "),
        (lambda game: game.deals[0].moves.insert(0, "challenge"), "deal 1: "),
        (lambda game: game.deals[0].deck.pop(), "must have 52 cards"),
        (lambda game: game.deals[0].deck.__setitem__(0, game.deals[0].deck[1]), "repeats"),
        (lambda game: game.deals[0].moves.pop(), "the deal before it is unfinished"),
        (lambda game: game.deals[-1].moves.pop(), "not over"),
        (lambda game: game.deals.pop(), "not over"),
        (lambda game: game.deals.append(game.deals[-2]), "the game was over"),
        (lambda game: game.deals.insert(0, game.deals[0]), "was to deal"),
        (lambda game: setattr(game.deals[0], "dealer", 3), "dealer must be a seat"),
        (lambda game: game.deals[0].stood_in.extend([0, 1]), "not the person's"),
        (lambda game: setattr(game, "guided", True), "guided game"),
    ],
)
def test_a_damaged_or_forged_game_is_refused_with_its_cause(match, damage, complaint):
    damage(game := match.model_copy(deep=True))
    assert refusal(replayed, game) == "bad_game"
    with pytest.raises(Exception, match=complaint):
        replayed(game)


def test_a_wrong_clock_is_put_right_and_the_sender_gets_the_seat(match):
    assert replayed(match, DATE - 5).game.at == DATE - 5
    assert replayed(match.model_copy(update={"at": 0})).game.at == NOW - 366 * 86_400_000
    upload = replay_upload(Upload(player=BARAN, game=match), NOW)
    assert (upload.played_by, upload.game.stints[0].player) == (AYŞE.id, BARAN)


def test_the_longest_game_fits_in_an_upload():
    game = played_offline(partners=False, bluff=True, target=201, level="easy")
    longest = max(game.deals, key=lambda deal: len(deal.to_bytes())).model_copy(update={"hinted": [47] * 24})
    assert len(game.deals) < MOST_DEALS / 2
    assert len(OfflineGame(**vars(game) | {"deals": [longest] * MOST_DEALS}).to_bytes()) < MOST_BYTES
