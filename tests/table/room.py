"""One table with no site around it. The test is its people, its computers and its clock."""

import pickle
import time
from functools import partial
from itertools import count
from random import Random

import pytest

from pisti_protocol import from_browser as asked
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.calls import Identity
from pisti_protocol.internal.envelope import unseal
from pisti_protocol.internal.to_club import ClubLetter
from pisti_protocol.internal.to_table import Act, SeatPlayer, Stamp
from pisti_protocol.players import Player
from pisti_protocol.to_browser import TableUpdate
from pisti_table.domain import actions, clocks, moves, names, reserved, result, seating
from pisti_table.domain.change import Change
from pisti_table.domain.presence import Attendance
from pisti_table.domain.step import take_step
from pisti_table.settings import TableSettings
from pisti_table.storage import codec
from pisti_table.transport.announcer import letters_to_club
from pisti_table.transport.frames import Frames

TABLE, TIMING = "f" * 16, TableSettings()
PEOPLE = AYŞE, BARAN, CEM, DEFNE, ECE = [
    Player(id=str(number) * 16, name=name)
    for number, name in enumerate(["Ayşe", "Baran", "Cem", "Defne", "Ece"], 1)
]


class Room:
    _kept, accounts = None, ()

    def __init__(self, opening, seed=0, by_play_now=False, accounts=()):
        """Ayşe opens the table. `results` gets every result, and `kept` those that go to the club."""
        self.random, self.now, self.closed = Random(seed), 1_000_000, False
        self.present, self.results, self.kept = set(), [], []
        self._numbers, self._opening = count(1), True
        self.accounts = accounts
        self.table = seating.new_table(self._request(AYŞE, 0), self.now)
        self.sit(AYŞE, 0, opening, by_play_now=by_play_now)

    def reopen(self, person, chair):
        """Once the table has closed, someone comes by its link."""
        kept, closed_at = self.table.invitation, self.change.closed_at
        request = self._request(person, chair)
        request.invitation, request.key = kept, kept.invite.key
        self.table, self._opening = seating.new_table(request, self.now, closed_at), True
        self.present.add(person.id)
        self.step(partial(actions.seat_player, request=request))

    def step(self, step, *, may_refuse=True):
        """A refused step leaves the table as it was."""
        # Twice as quick as deepcopy.
        table = pickle.loads(pickle.dumps(self.table)) if may_refuse else self.table
        change = Change(table, self.now, TIMING, self.random)
        change.opened, self._opening = self._opening, False
        before = codec.encode_state(self.table)
        take_step(change, step, Attendance(frozenset(self.present), False, 0, 0, {}))
        self.change, self.table, self.closed = change, change.table, change.closed
        self._keep_as_a_worker_does(change, before)
        if change.ended_game:
            self.results.append(change.ended_game)
            self.kept += [change.ended_game] * result.is_kept(self.table.game)

    def _keep_as_a_worker_does(self, change, before):
        """Every test thereby checks that what is kept over a move is what would have been built anew."""
        if not change.must_store:
            return
        state, fresh = codec.encode_state(self.table), Frames(change)
        if change.only_moves and self._kept and self._kept[0] == before:
            self._kept[1].catch_up(change)
            assert (state, fresh.envelope(TABLE, [])) == (before, self._kept[1].envelope(TABLE, []))
        else:
            self._kept = state, fresh

    def envelope(self):
        return unseal(Frames(self.change).envelope(TABLE, self.change.events))

    def frame(self, person):
        envelope = self.envelope()
        return envelope.shared + envelope.part_of(person.id)

    def view(self, person=ECE):
        return TableUpdate.model_validate_json(self.frame(person), strict=True)

    def sit(
        self,
        person,
        chair=None,
        opening=None,
        *,
        by_play_now=False,
        with_key=True,
        moved_from=None,
        blocked_by=(),
    ):
        request = self._request(person, chair)
        request.opening, request.by_play_now, request.moved_from = opening, by_play_now, moved_from
        request.blocked_by = {each.id for each in blocked_by}
        request.key = self.table.invite.key if self.table.invite and with_key else None
        self.present.add(person.id)
        self.step(partial(actions.seat_player, request=request))

    def act(self, person, kind, **fields):
        stamp = Stamp(socket=person.id, number=next(self._numbers))
        self.step(
            partial(
                actions.act, command=Act(player=person.id, stamp=stamp, action=kind(table=TABLE, **fields))
            )
        )

    def ready(self, *people):
        for person in people:
            game = self.table.game
            self.act(person, asked.Ready, deal=game and game.dealing.id, terms=self.table.terms)

    def leave(self, person):
        self.act(person, asked.Leave, occupancy=self.table.find(person.id)[1].occupancy)

    def sit_elsewhere(self, person):
        occupancy = self.table.find(person.id)[1].occupancy
        self.step(partial(seating.leave, player=person.id, occupancy=occupancy, for_good=True))

    def rename(self, person, name, revision, **news):
        identity = Identity(id=person.id, name=name, revision=revision, **news)
        self.step(partial(names.rename, identity=identity))

    def bring_along(self, guest, account):
        heir = Identity(id=account.id, name=account.name, account=True, revision=8)
        self.present.discard(guest.id)
        self.present.add(account.id)
        self.rename(guest, "", 9, deleted=True, heir=heir)

    def notice(self):
        """A pulse tells the table who is present."""
        self.step(Change.store, may_refuse=False)

    def drop(self, person):
        self.present.discard(person.id)
        self.now += seating.EXPECTED_MS
        self.notice()

    def wait(self):
        """Until the next deadline, or until someone goes on. A pulse has told of any newcomer by then."""
        if any(o.expected_until and o.player.id in self.present for _, o in self.table.seated()):
            self.notice()
            if clocks.next_deadline(self.table, TIMING) is None:
                return
        if (deadline := clocks.next_deadline(self.table, TIMING)) is None:
            self.go_on()
        else:
            self.now = max(self.now, deadline)
            self.step(clocks.fire_due, may_refuse=False)

    def go_on(self):
        """Someone for whom the game waits does what it waits for."""
        awaited = (o for _, o in self.table.seated() if not (o.left or o.ready))
        chair = self.table.chair_in_turn
        occupant = chair.occupant if chair and chair.occupant and not chair.occupant.left else next(awaited)
        self.present.add(occupant.player.id)
        self.act(occupant.player, asked.Reclaim) if chair else self.ready(occupant.player)

    def move(self, by_computer, move=None):
        game = self.table.game
        turn = {"deal": game.dealing.id, "ply": game.deal.ply}
        turn["move"] = move or self.random.choice(game.deal.legal_moves)
        if by_computer:
            self.step(partial(moves.computer_moves, seat=game.deal.turn, **turn), may_refuse=False)
        else:
            self.step(
                partial(moves.person_moves, player=self.table.chair_in_turn.player.id, **turn),
                may_refuse=False,
            )

    def play(self, cards=48):
        """To the end of the deal at most. Whoever is not present lets their clock run out."""
        while cards and self.table.phase == "playing" and not self.closed:
            chair = self.table.chair_in_turn
            if self.table.clock.ask_computer_at if chair.computer_plays else chair.player.id in self.present:
                cards -= not self.table.game.deal.asked
                self.move(chair.computer_plays)
            else:
                self.wait()

    def play_game(self):
        while self.table.in_game and not self.closed:
            self.play() if self.table.phase == "playing" else self.wait()
        return self.results[-1]

    def _request(self, person, chair):
        ticket, account = f"{next(self._numbers):016x}", person in self.accounts
        return SeatPlayer(table=TABLE, player=person, account=account, ticket=ticket, chair=chair)


class ReservedRoom(Room):
    """A tournament's table. `letters` gets those for the club."""

    def __init__(self, order, seed=None):
        self.random, self.now, self.closed = Random(seed or order.table), time.time_ns() // 10**6, False
        self.present, self.results, self.kept, self.letters = set(), [], [], []
        self._numbers, self._opening = count(1), True
        self.people = [person for person in order.people if person]
        self.table = reserved.new_table(order, self.now)
        self.conduct(order)

    def conduct(self, order):
        self.step(partial(reserved.conduct, order=order))

    def step(self, step, *, may_refuse=True):
        super().step(step, may_refuse=may_refuse)
        self.letters += [
            ClubLetter.model_validate_json(letter.body) for letter in letters_to_club(self.change)
        ]


def stored_and_loaded(table):
    return codec.decode(codec.encode_state(table), codec.encode_progress(table), table.version)[0]


def refusal(work, *arguments, **fields):
    with pytest.raises(Refusal) as refused:
        work(*arguments, **fields)
    return refused.value.code


def stint_of(game_result, person):
    return next(
        stint for stint in reversed(game_result.stints) if stint.player and stint.player.id == person.id
    )
