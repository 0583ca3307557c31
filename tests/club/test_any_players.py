"""Guests and accounts do random things, merge and are erased, beside a count of what each should have."""

from dataclasses import dataclass, field
from functools import cache
from random import Random

import pytest
from sqlalchemy import select

from pisti_club import blocks_and_bans, inbox
from pisti_club.accounts import guests, records
from pisti_club.daily import entries
from pisti_club.engines import records as engines
from pisti_club.friends import ties
from pisti_club.moderation import acts, reports, sanctions
from pisti_club.players import register, transfers
from pisti_club.subjects import PLAYER_DATA, metadata
from pisti_club.training import judge, puzzles
from pisti_protocol.internal.to_club import FileReport, Moderate, SettleGuest, Tie
from pisti_protocol.internal.to_club_engines import MakeEngine
from pisti_protocol.internal.to_club_training import AnswerPuzzle, DeckBegun, NextDeck
from pisti_protocol.moderation import Act, NewReport
from pisti_protocol.players import Player
from tests.club.evening import Evening
from tests.club.groups.group import Group
from tests.club.letters import between, invitation, invited, judgement, played
from tests.club.members import caller, exported, guest

STEPS = 150
# An id is all that these keep of someone, and opens nothing.
KEEP_ANY_ID = {"players.id", "deals.seats"}
KEEP_AN_ERASED_ID = {
    *("acts.player", "reports.player", "sanctions.player", "sanctions.target"),
    *("entrants.player", "events.organiser"),
}


@cache
def games_of_two():
    return [played("H", seed, private=True) for seed in range(3)]


@dataclass(eq=False)
class Person:
    player: Player
    credential: object = None
    """Set for an account."""
    engines: list = field(default_factory=list)
    heir: "Person | None" = None
    erased: bool = False
    games: dict = field(default_factory=dict)
    """The outcome of each, stored or still on its way."""
    solved: set = field(default_factory=set)
    days: set = field(default_factory=set)
    invitations: set = field(default_factory=set)
    tournaments: set = field(default_factory=set)
    blocks: set = field(default_factory=set)
    muted: bool = False
    member: bool = False

    @property
    def id(self):
        return self.player.id

    @property
    def now(self):
        return self.heir or self


class Crowd:
    def __init__(self, connection, seed):
        self.connection, self.random = connection, Random(seed)
        self.everyone, self.letters, self.unsent = [], [], []
        self.tournaments = [Evening(connection, []) for _ in range(2)]
        self.group = Group(connection, Player(id=self.new_id(), name="Kurucu"))

    @property
    def present(self):
        return [person for person in self.everyone if not (person.erased or person.heir)]

    def new_id(self):
        return self.random.randbytes(8).hex()

    def step(self):
        while len(self.present) < 6:
            player = Player(id=self.new_id(), name=f"Kişi {self.new_id()[:12]}")
            self.everyone.append(Person(player))
        doings = [self.play] * 4 + [self.merge, self.merge, self.sign_up, self.erase, self.repeat_a_letter]
        doings += [self.solve, self.daily, self.invite, self.enter, self.block, self.befriend, self.report]
        doings += [self.keep_the_group]
        self.random.choice(doings)(*self.random.sample(self.present, 2))

    def send(self, letter):
        self.letters.append(letter)
        self.unsent.append(letter)
        if self.random.random() < 0.7:
            self.deliver(self.unsent.pop(self.random.randrange(len(self.unsent))))

    def deliver(self, letter):
        inbox.store(self.connection, [letter.model_copy(deep=True)])
        if letter.deal and self.random.random() < 0.3:
            judge.keep(self.connection, letter.deal, judgement(letter.deal, lost=1))

    def repeat_a_letter(self, *_):
        if self.letters:
            self.deliver(self.random.choice(self.letters))

    def play(self, *both):
        letter = between(self.random.choice(games_of_two()), *(person.player for person in both))
        for person, stint in zip(both, letter.game.stints, strict=True):
            person.games[letter.game.id] = stint.outcome
        letter.table = self.group.table.id
        self.send(letter)

    def keep_the_group(self, person, _):
        self.group.join(person.player)
        self.group.set_role(self.group.founder, person.player, "keeper")
        self.group.change(person.player, notice=f"{person.player.name} çayları ısmarlıyor")
        person.member = True

    def invite(self, host, removed):
        kept = invitation().model_copy(update={"host": host.id, "removed": [removed.id]})
        host.invitations.add(kept.table)
        self.send(invited(kept))

    def solve(self, person, _):
        puzzle = self.random.choice(list(puzzles.stock().values())[:3])
        card = self.random.choice([puzzle.play.solutions[0], puzzle.play.card])
        if puzzles.answer(
            self.connection, AnswerPuzzle(player=person.player, puzzle=puzzle.id, card=card)
        ).right:
            person.solved.add(puzzle.id)

    def daily(self, person, _):
        person.days.add(day := f"2027-01-0{self.random.randint(1, 3)}")
        given = entries.next_deck(self.connection, NextDeck(player=person.player.id, over=[]), day, 0)
        deck = given.game.occasion.daily
        entries.note_begun(self.connection, DeckBegun(player=person.player, table=given.table, deck=deck))

    def enter(self, person, _):
        tournament = self.random.choice(self.tournaments)
        tournament.enter(person.player)
        person.tournaments.add(tournament.id)

    def block(self, person, other):
        ties.change(self.connection, Tie(player=person.player, other=other.id, change="block"))
        person.blocks.add(other)

    def befriend(self, person, other):
        ties.change(self.connection, Tie(player=person.player, other=other.id, change="befriend"))
        person.blocks = {each for each in person.blocks if each.now is not other}

    def report(self, person, other):
        register.enrol(self.connection, [other.player])
        new = NewReport(kind="player", player=other.id, note=f"{other.player.name} is rude")
        reports.file(self.connection, FileReport(reporter=person.player, report=new), [])
        act = Act(kind="mute", player=other.id, reason=f"Enough, {other.player.name}")
        acts.moderate(self.connection, Moderate(moderator=None, id=self.new_id(), act=act), acts.FromChat())
        other.muted = True

    def sign_up(self, person, _):
        if not person.credential:
            transfers.issue(self.connection, person.player)
            admitted = records.create(
                self.connection, caller(guest(person.player)), person.player.name, "hash"
            )
            person.credential = admitted.credential
        elif not person.engines:
            ask = MakeEngine(owner=person.credential, username=f"Motor {self.new_id()[:12]}")
            person.engines.append(engines.make(self.connection, ask).player)

    def merge(self, person, _):
        accounts = [each for each in self.present if each.credential]
        if person.credential or not accounts:
            return
        heir = person.heir = self.random.choice(accounts)
        account = records.of_player(self.connection, heir.id)
        device = records.sign_in(self.connection, caller(guest(person.player)), account).credential
        for _ in range(2):
            guests.settle(self.connection, PLAYER_DATA, SettleGuest(credential=device, bring=True))
        for game, outcome in person.games.items():
            # Two guests of one account that played each other: either's part may be the one that counts.
            heir.games[game] = None if game in heir.games else outcome
        for kind in ("solved", "days", "invitations", "tournaments", "blocks", "muted", "member"):
            setattr(heir, kind, getattr(heir, kind) | getattr(person, kind))

    def erase(self, person, _):
        PLAYER_DATA.erase(self.connection, person.id)
        person.erased = True

    def check_nothing_is_lost_or_doubled(self, person):
        parts = exported(self.connection, person.id)
        outcomes = {game["id"]: game["outcome"] for game in parts["games"]}
        assert sorted(game["id"] for game in parts["games"]) == sorted(person.games)
        assert all(person.games[game] in (outcome, None) for game, outcome in outcomes.items())
        counted = [sum(row[count] for row in parts["totals"]) for count in ("games", "wins")]
        assert counted == [len(outcomes), [*outcomes.values()].count("won")]
        assert len(parts["progress"]) == len(outcomes)
        assert {row["id"] for row in parts["puzzles"] if row["state"] == "solved"} == person.solved
        assert sorted(row["day"] for row in parts["daily"]) == sorted(person.days)
        assert sorted(row["id"] for row in parts["invitations"]) == sorted(person.invitations)
        assert sorted(row["event"] for row in parts["events_entered"]) == sorted(person.tournaments)
        assert len(parts["groups"]) == person.member
        assert sum(row["games"] for row in parts["group_scores"] if row["period"] == "all") <= len(outcomes)
        blocked = [each.now for each in person.blocks if each.now is not person and not each.now.erased]
        unheard = {who.id for each in blocked for who in (each, *each.engines)}
        assert blocks_and_bans.unheard(self.connection, [person.id]).get(person.id, set()) == unheard
        assert (person.id in [each.target for each in sanctions.in_force(self.connection)]) == person.muted

    def check_nothing_is_left_behind(self):
        cells = {
            str(column): str(self.connection.scalars(select(column)).all())
            for table in metadata.tables.values()
            for column in table.c
        }
        for person in set(self.everyone) - set(self.present):
            allowed = KEEP_ANY_ID | (set() if person.heir else KEEP_AN_ERASED_ID)
            for player in (person.player, *person.engines):
                assert {column for column, text in cells.items() if player.id in text} <= allowed
                if person.now.erased:
                    assert [column for column, text in cells.items() if player.name in text] == []


@pytest.mark.parametrize("seed", range(5))
async def test_nothing_is_lost_doubled_or_left_behind(database, seed):
    def run(connection):
        crowd = Crowd(connection, seed)
        for _ in range(STEPS):
            crowd.step()
        for letter in crowd.unsent:
            crowd.deliver(letter)
        assert any(person.heir for person in crowd.everyone)
        for person in crowd.present:
            crowd.check_nothing_is_lost_or_doubled(person)
        crowd.check_nothing_is_left_behind()

    await database.write(run)
