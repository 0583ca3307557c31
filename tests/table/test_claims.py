"""Claims and their answers at a table: clocks, repeats, and what may happen between the two."""

from functools import partial

import pytest

from pisti_protocol.from_browser import Pause, Reclaim
from pisti_rules import BELIEVE, CHALLENGE, DECK, Claim, card_move, replay, score
from pisti_table.domain import actions, moves
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, TIMING, Room, refusal, stint_of, stored_and_loaded

TURN_MS = TIMING.turn_seconds * 1000
LAST_OF_A_PACKET, LAST = 7, 47


def laid_out(lone, laid, at):
    """A deck on which, if each plays the first card of the hand, `laid` meets a lone `lone` at ply `at`."""
    given = {at - 2: "JC", at - 1: lone, at: laid}
    rest = iter(sorted(set(DECK) - {"KD", *given.values()}, key=lambda card: (card[0] == "J", card[::-1])))
    plays = [given.get(ply) or next(rest) for ply in range(48)]
    packets = (plays[first + seat : first + 8 : 2] for first in range(0, 48, 8) for seat in (0, 1))
    return (*rest, "KD", *(card for packet in packets for card in packet))


class ClaimRoom(Room):
    """Two seats. Ayşe plays the even plies, and Baran lays `laid` face down at the odd ply `at`."""

    def __init__(self, others="H", *, lone="7C", laid="7D", at=5, **options):
        super().__init__(setup(others, bluff=True, **options))
        if others == "H":
            self.sit(BARAN)
        game = self.table.game
        game.dealing.deck, game.dealing.dealer = laid_out(lone, laid, at), 1
        game.begin(game.dealing)
        self.at, self.claim = at, card_move(laid, claim=True)
        while self.deal.ply < at:
            self.make(self.deal.hands[self.deal.turn][0])
        assert self.deal.pile == (lone,)

    @property
    def deal(self):
        return self.table.game.deal

    def make(self, move):
        self.move(self.table.chair_in_turn.computer_plays, move)

    def send(self, person, move, ply=None):
        turn = {"deal": self.table.game.dealing.id, "ply": self.at if ply is None else ply}
        self.step(partial(moves.person_moves, player=person.id, move=move, **turn))

    def finish(self):
        while self.table.phase == "playing":
            self.make(self.deal.hands[self.deal.turn][0])
        return self.change.ended_deal

    def events(self):
        return [event.type for event in self.view().events]


def asked(*line_up, **how):
    room = ClaimRoom(*line_up, **how)
    room.make(room.claim)
    return room


def test_the_answer_and_the_card_after_it_each_have_a_whole_clock():
    room = ClaimRoom()
    for move in (room.claim, BELIEVE):
        room.now += TURN_MS - 1
        room.make(move)
        table = room.view().table
        assert (table.game.deal.turn, table.clock.remaining_ms) == (0, TURN_MS)


def test_a_computer_answers_on_a_timeout_and_that_is_no_turn():
    room = asked()
    began = room.now
    room.wait()
    assert (room.now - began, room.events(), room.change.timed_out) == (TURN_MS, ["taken_over"], True)
    question = moves.question(room.table, room.table.game)
    assert (question.seat, question.asked, question.plays[-1]) == (0, True, None)
    room.make(CHALLENGE)
    assert refusal(room.send, AYŞE, BELIEVE) == "stale"
    room.act(AYŞE, Reclaim)
    stored = room.finish()
    assert (stored.aided_answers, stored.stood_in) == ([room.at], [])
    assert (stored.uncounted(0), stored.uncounted(1)) == ({room.at}, set())
    stint = stint_of(room.results[0], AYŞE)
    assert (stint.turns, stint.stood_in) == (24, [])


def test_an_answer_takes_the_seat_back_and_voids_the_computers():
    room = asked()
    room.wait()
    room.send(AYŞE, BELIEVE)
    assert room.events() == ["reclaimed", "answered"]
    deal = room.table.game.dealing.id
    room.step(partial(moves.computer_moves, seat=0, deal=deal, ply=room.at, move=CHALLENGE))
    stored = room.finish()
    assert (stored.record.claims, stored.aided_answers) == ((Claim(room.at, False),), [])


def test_a_computers_repeated_claim_is_not_taken_for_the_stand_ins_answer():
    room = asked("C")
    room.wait()
    version, deal = room.table.version, room.table.game.dealing.id
    room.step(partial(moves.computer_moves, seat=1, deal=deal, ply=room.at, move=room.claim))
    assert (room.table.version, room.deal.asked) == (version, True)


OUTCOMES = pytest.mark.parametrize(
    ("laid", "answer", "bonuses", "pile"),
    [
        ("9D", BELIEVE, [0, 10], []),
        ("7D", CHALLENGE, [0, 20], []),
        ("9D", CHALLENGE, [20, 0], ["7C", "9D"]),
        ("JD", CHALLENGE, [20, 0], ["7C", "JD"]),
    ],
)


def bonuses_of(room):
    return [side.bonus for side in room.view().table.game.deal.sides]


@OUTCOMES
def test_a_claim_on_a_packets_last_card_is_answered_before_new_packets(laid, answer, bonuses, pile):
    room = asked(laid=laid, at=LAST_OF_A_PACKET)
    assert (room.events(), room.view(AYŞE).you.hand, bonuses_of(room)) == (["claimed"], [], [0, 0])
    room.send(AYŞE, answer)
    view = room.view(AYŞE)
    assert (room.events(), len(view.you.hand), view.table.game.deal.turn) == (["answered", "dealt"], 4, 0)
    assert (bonuses_of(room), view.table.game.deal.pile) == (bonuses, pile)
    assert (laid.encode() in room.frame(AYŞE)) == (answer == CHALLENGE)
    assert room.view(BARAN).you.face_down == [laid] * (answer == BELIEVE)


@OUTCOMES
def test_a_claim_on_the_48th_card_is_answered_before_the_result(laid, answer, bonuses, pile):
    room = asked(laid=laid, at=LAST)
    table, before = room.view().table, bonuses_of(room)
    assert (table.phase, table.game.deal.result, table.clock.remaining_ms) == ("playing", None, TURN_MS)
    assert (table.game.deal.number, table.game.deal.plays[-1]) == (1, None)
    room.send(AYŞE, answer)
    table, stored = room.view().table, room.change.ended_deal
    assert room.events() == ["answered", *["swept"] * bool(pile)]
    assert (table.phase, table.game.deal.plays[-1]) == ("finished", laid)
    assert [now - then for now, then in zip(bonuses_of(room), before, strict=True)] == bonuses
    assert table.game.totals == [side.points for side in score(replay(stored.record))]
    room.send(AYŞE, answer)
    assert (len(room.results), room.change.must_show) == (1, False)


@pytest.mark.parametrize(
    ("how", "stake"),
    [
        ({"lone": "JD"}, 0),
        ({"lone": "JD", "jack_pisti": 20}, 20),
        ({"at": LAST, "last_card_pisti": False}, 0),
        ({"at": LAST, "rules": "coffeehouse", "last_card_pisti": True, "lone": "JD"}, 20),
    ],
)
def test_a_claim_needs_a_stake(how, stake):
    room = ClaimRoom(**how)
    assert room.view().table.game.deal.stake == stake
    if stake:
        room.send(BARAN, room.claim)
        assert room.view().events[0].stake == stake
    else:
        assert refusal(room.send, BARAN, room.claim) == "no_claim"


def test_a_table_without_bluff_takes_no_claim_and_no_answer():
    room = Room(setup("H"))
    room.sit(BARAN)
    while len(room.table.game.deal.pile) != 1 or not room.table.game.deal.captures:
        room.play(1)
    deal = room.table.game.deal
    for move in (card_move(deal.hands[deal.turn][0], claim=True), BELIEVE):
        assert refusal(room.move, False, move) == "no_claim"


def test_repeats_change_nothing_and_other_moves_are_refused():
    room = ClaimRoom()
    own = room.deal.hands[0][0]

    def repeat(*sent):
        version = room.table.version
        for person, move in sent:
            room.send(person, move)
        assert room.table.version == version

    assert refusal(room.send, BARAN, BELIEVE) == "no_claim"
    assert refusal(room.send, AYŞE, BELIEVE) == "not_your_turn"
    assert refusal(room.send, BARAN, card_move(own, claim=True)) == "not_your_card"

    room.send(BARAN, room.claim)
    repeat((BARAN, room.claim))
    for move in ("7D", card_move(room.deal.hands[1][0], claim=True), CHALLENGE):
        assert refusal(room.send, BARAN, move) == "stale"
    # A right guess at the hidden card gets the same answer as a wrong one.
    for move in (own, "7D", room.claim, "AS"):
        assert refusal(room.send, AYŞE, move) == "not_your_turn"
    assert refusal(room.send, AYŞE, own, room.at + 1) == "not_your_turn"
    assert refusal(room.send, AYŞE, BELIEVE, room.at + 1) == "not_your_turn"
    assert refusal(room.send, AYŞE, BELIEVE, room.at - 1) == "stale"

    room.send(AYŞE, BELIEVE)
    repeat((BARAN, room.claim), (AYŞE, BELIEVE))
    for move in (CHALLENGE, room.claim, own):
        assert refusal(room.send, AYŞE, move) == "stale"
    assert refusal(room.send, AYŞE, BELIEVE, room.at + 1) == "no_claim"

    room.send(AYŞE, own, room.at + 1)
    repeat((BARAN, room.claim), (AYŞE, BELIEVE))
    assert room.deal.claims == (Claim(room.at, False),)


def test_a_computer_answers_at_once_for_someone_who_leaves():
    room = asked()
    room.leave(AYŞE)
    assert room.change.computer_delay_ms == 0
    room.make(BELIEVE)
    assert room.finish().aided_answers == [room.at]


def test_a_claim_stands_when_its_claimer_leaves():
    room = asked()
    room.sit_elsewhere(BARAN)
    assert (room.change.computer_delay_ms, room.view(BARAN).you) == (None, None)
    assert b'"7D"' not in room.frame(BARAN)
    room.send(AYŞE, CHALLENGE)
    assert bonuses_of(room) == [0, 20]


@pytest.mark.parametrize("at", [5, LAST])
def test_closing_in_mid_claim_gives_one_result_and_shows_no_card(at):
    room = asked(at=at)
    room.step(actions.shut_down)
    (result,) = room.results
    assert (result.ending, result.sheet, room.change.ended_deal) == ("void", [], None)
    assert sum(stint.turns for stint in result.stints) == at + 1
    assert b'"7D"' not in room.frame(AYŞE)


def test_a_lone_players_answer_waits_through_a_pause_and_an_absence():
    room = asked("C")
    room.act(AYŞE, Pause, paused=True)
    room.now += 2 * TURN_MS
    room.act(AYŞE, Pause, paused=False)
    assert room.view().table.clock.remaining_ms == TURN_MS
    room.drop(AYŞE)
    assert (room.view().table.clock, room.table.clock.ask_computer_at) == (None, None)
    room.present.add(AYŞE.id)
    room.notice()
    assert (room.deal.asked, room.view().table.clock.remaining_ms) == (True, TURN_MS)


@pytest.mark.parametrize("at", [5, LAST_OF_A_PACKET, LAST])
def test_a_table_is_stored_and_loaded_in_mid_claim(at):
    room = asked(at=at)
    frames = [room.frame(person) for person in (AYŞE, BARAN)]
    room.table = room.change.table = stored_and_loaded(room.table)
    assert [room.frame(person) for person in (AYŞE, BARAN)] == frames
    room.send(AYŞE, CHALLENGE)
    assert room.deal.claims == (Claim(at, True),)


def test_a_hint_at_an_answer_does_not_know_the_card_and_marks_only_the_answer():
    room = asked("C")
    ask = {"player": AYŞE.id, "deal": room.table.game.dealing.id, "ply": room.at}
    position = moves.position_for_hint(room.change, **ask)
    assert (position.asked, "7D" in repr(position)) == (True, False)
    assert refusal(moves.position_for_hint, room.change, **ask | {"ply": room.at + 1}) == "not_your_turn"
    for _ in range(2):
        room.step(partial(moves.note_hint, **ask))
    room.send(AYŞE, BELIEVE)
    assert refusal(room.step, partial(moves.note_hint, **ask)) == "stale"
    assert "7D" not in repr(moves.position_for_hint(room.change, **ask | {"ply": room.at + 1}))
    stored = room.finish()
    assert (stored.aided_answers, stored.hinted) == ([room.at], [])


def test_computers_hear_of_a_believed_lie_only_once_its_deal_has_ended():
    room = asked(laid="9D", target=201)
    room.send(AYŞE, BELIEVE)
    assert moves.question(room.table, room.table.game).reputations == ()
    room.finish()
    room.ready(AYŞE, BARAN)
    believer, liar = moves.question(room.table, room.table.game).reputations
    assert (believer.believed, believer.lied, liar.believed, liar.lied) == (1, 0, 0, 1)


def test_what_a_computer_does_for_someone_is_no_part_of_their_reputation():
    room = ClaimRoom(laid="9D", target=201)
    people = (AYŞE, BARAN)
    for person, move in zip(reversed(people), (room.claim, BELIEVE), strict=True):
        room.leave(person)
        room.make(move)
        room.act(person, Reclaim)
    room.finish()
    room.ready(*people)
    believer, liar = moves.question(room.table, room.table.game).reputations
    assert (believer.believed, liar.lied) == (0, 0)
