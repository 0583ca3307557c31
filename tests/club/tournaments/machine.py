"""Anything that can happen to a tournament, in any order, with all that must hold after each step.

The tables are made up here: each reports random plays in letters, which are lost, repeated and reordered.
"""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from pisti_club.tournaments.model import (
    amendments,
    departures,
    entry,
    making,
    orders,
    phases,
    results,
    rounds,
    standings,
)
from pisti_club.tournaments.model.series import Series
from pisti_club.tournaments.model.state import Change, Play
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventChange, EventOrder, EventPlan

START = 1_800_000_000_000
PLAYERS = [f"{number:016x}" for number in range(1, 13)]
ORGANISER = PLAYERS[0]
anyone, picks = st.sampled_from(PLAYERS), st.integers(0, 999)


class Tournaments(RuleBasedStateMachine):
    """A subclass can take each step in another way, by overriding those that begin with `do_`."""

    seen = Counter()

    @initialize(seed=st.integers(0, 2**32))
    def organise(self, seed):
        """Most are well under way before anything else happens, or few would reach a second round."""
        self.random, self.now, self.numbers = Random(seed), START, 0
        choose = self.random.choice
        size, pairing = choose([0, 1, 4, 6, 9, 9, 11]), choose(["changing", "fixed"])
        length, start = choose([(3, 2), (3, 1), (1, 2)]), choose(["timed", "by word", "weekly"])
        self.banned, self.gone, self.absent = set(), set(), set()
        self.requests, self.letters, self.draws, self.successors = [], [], [], []
        self.dealt, self.delivered, self.removed, self.wishes = set(), {}, set(), {}
        starts_at = None if start == "by word" else START + 1000
        plan = EventPlan(name="Gece", rounds=length[0], deals=length[1], pairing=pairing, starts_at=starts_at)
        self.tournament = making.new_tournament(
            making.new_id(self.random),
            plan,
            organiser=None if start == "weekly" else ORGANISER,
            series=Series("f" * 16, 7, "Europe/Berlin", starts_at) if start == "weekly" else None,
            code="ABCDEF",
            break_ms=1000,
            now=self.now,
            random=self.random,
        )
        self.do_organise()
        for player in PLAYERS[:size]:
            self.request(player, True, None, False)
        for _ in range(choose([0, 1, 2, 3])):
            self.order("start", ORGANISER)
            self.conduct()
            self.deliver(choose([1, 1, 0.5]))

    def take(self, step):
        """Whether it was not refused. As in a transaction, a refusal leaves nothing."""
        before, change = self.tournament, Change(deepcopy(self.tournament), self.now, self.random)
        change.banned = frozenset(self.banned)
        try:
            step(change)
        except Refusal:
            return False
        after = self.tournament = change.tournament
        self.successors += [change.successor] if change.successor else []
        assert after.version > before.version or shown(after) == shown(before)
        assert before.round <= after.round <= before.round + 1
        assert all(after.decks[n] == before.decks[n] for n in range(before.decks_scored))
        assert before.phase != "finished" or (after.phase, after.decks_scored) == (
            "finished",
            before.decks_scored,
        )
        return True

    def do_organise(self):
        pass

    def do_enter(self, player, partner, asked):
        return self.take(lambda change: entry.enter(change, player, partner, asked))

    def do_withdraw(self, player, asked):
        return self.take(lambda change: entry.withdraw(change, player, asked))

    def do_decline(self, player, asked):
        return self.take(lambda change: entry.withdraw(change, player, asked, declines=True))

    def do_amend(self, wish):
        return self.take(lambda change: amendments.amend(change, wish))

    def do_order(self, order):
        return self.take(lambda change: orders.obey(change, order))

    def do_begin(self, drawn):
        self.take(lambda change: rounds.begin(change, drawn))

    def do_lapse(self):
        self.take(phases.lapse)

    def do_letter(self, letter):
        self.take(lambda change: (results.note_letter(change, letter), settle(change)))

    def do_check(self, check):
        self.take(lambda change: (results.note_check(change, check), settle(change)))

    def do_erase(self, player):
        if player in self.tournament.entrants:
            self.take(lambda change: departures.erase_entrant(change, player))
        if player == self.tournament.organiser:
            self.take(departures.erase_organiser)

    def do_merge(self, guest, heir):
        if guest in self.tournament.entrants:
            self.take(lambda change: departures.hand_over_entry(change, guest, heir))
        if guest == self.tournament.organiser:
            self.take(lambda change: departures.hand_over_organising(change, heir))

    def do_ban(self, player):
        self.banned ^= {player}

    @rule(player=anyone, joins=st.booleans(), partner=st.none() | anyone, lost=st.booleans())
    def request(self, player, joins, partner, lost):
        self.numbers += 1
        self.requests.append((player, joins, partner, self.numbers))
        if not lost:
            self.request_again(-1)

    @rule(player=anyone, joins=st.booleans())
    def change_mind_before_a_repeat(self, player, joins):
        self.request(player, joins, None, False)
        self.request(player, not joins, None, False)
        self.request_again(-2)

    @precondition(lambda self: self.requests)
    @rule(pick=picks)
    def request_again(self, pick):
        player, joins, partner, asked = self.requests[pick % len(self.requests)]
        if player not in self.gone:
            leave = self.do_decline if asked % 2 else self.do_withdraw
            done = self.do_enter(player, partner, asked) if joins else leave(player, asked)
            if done:
                self.wishes[player] = max(self.wishes.get(player, (0, False)), (asked, joins))

    @rule(kind=st.sampled_from(["start", "pause", "resume", "remove", "reset_name"]), player=anyone)
    def order(self, kind, player):
        if self.do_order(EventOrder(kind=kind, player=player)) and kind == "remove":
            self.removed.add(player)

    @rule(kind=st.sampled_from(["end", "delete", "skip", "stop"]), pick=picks)
    def seldom_stop(self, kind, pick):
        if pick % 7 == 6:
            self.do_order(EventOrder(kind=kind))

    @rule(name=st.sampled_from([None, "Kupa"]), later=st.sampled_from([None, 5000]), onward=st.booleans())
    def amend(self, name, later, onward):
        self.do_amend(EventChange(name=name, starts_at=later and self.now + later, onward=onward))

    @rule(players=st.sets(anyone) | st.just(set(PLAYERS)))
    def go_away(self, players):
        self.absent = players

    @rule(player=anyone)
    def ban_or_lift(self, player):
        self.do_ban(player)

    @rule(player=anyone)
    def erase(self, player):
        if player not in self.gone:
            self.do_erase(player)
            self.gone.add(player)
            self.wishes.pop(player, None)
            own = self.tournament.entrants.get(player)
            assert not own or (own.has_sat and (own.state != "in" or self.tournament.phase == "finished"))

    @rule()
    def merge(self):
        guest, heir = self.random.sample(PLAYERS, 2)
        if {guest, heir} & self.gone:
            return
        before = self.tournament
        both = [before.entrants[who] for who in (guest, heir) if who in before.entrants]
        self.do_merge(guest, heir)
        self.gone.add(guest)
        self.removed |= {heir} if guest in self.removed and guest in before.entrants else set()
        for who in (guest, heir):
            self.wishes.pop(who, None)
        assert guest not in (*self.tournament.entrants, self.tournament.organiser)
        if both:
            own, sat = self.tournament.entrants[heir], [each for each in both if each.has_sat]
            assert set(own.tables) == {table for each in both for table in each.tables}
            assert len(sat) != 1 or (own.score, own.decks) == (sat[0].score, sat[0].decks)
            self.seen[f"a merge of {len(sat)} with seats"] += 1

    @rule(late=st.booleans(), lose=st.booleans(), away=st.booleans())
    def conduct(self, late=False, lose=False, away=False):
        """As a copy of the club does when the tournament is next due. A `late` copy acts on an old draw."""
        tournament = self.tournament
        if tournament.due is None or (tournament.due > self.now + 60_000 and not late):
            return
        self.now = max(self.now, tournament.due)
        if phases.counts_down(tournament):
            here = set(PLAYERS) - self.absent
            self.draws.append(drawn := rounds.draw(tournament, frozenset(self.banned), here, self.random))
            seated = {number for seats in drawn.tables for number in seats if number}
            expected = rounds.expected(tournament, self.banned)
            assert seated == {each.number for each in expected if each.player in here}
            self.do_begin(self.random.choice(self.draws) if late else self.draws[-1])
        else:
            self.do_lapse()
        findings = {table.id: self.find(table, lose, away) for table in results.to_conduct(self.tournament)}
        self.do_check(results.check_of(self.tournament, findings))

    def find(self, table, lose, away):
        if lose:
            return self.random.choice(["unknown", "missing"])
        if table.id not in self.dealt:
            self.dealt.add(table.id)
            decks = self.tournament.decks_of(table.round)
            played = decks[: self.random.choice([len(decks)] * 9 + [0])]
            for deck in played:
                stood_in = [12 if away else self.random.choice([0, 0, 5, 12]) for _ in table.seats]
                stood_in = tuple(
                    cards * bool(seat) for cards, seat in zip(stood_in, table.seats, strict=True)
                )
                play = Play(making.new_id(self.random), self.random.randint(-30, 30), stood_in)
                self.letters.append(results.Letter(table.id, {deck: play}, None))
            self.letters.append(results.Letter(table.id, {}, len(played)))
        return "there"

    @precondition(lambda self: self.letters)
    @rule(share=st.sampled_from([1, 0.5]))
    def deliver(self, share):
        """Some of the last round's letters, and some older ones."""
        latest = self.letters[-15:]
        for letter in self.random.sample(latest, round(len(latest) * share)) + self.letters[:1]:
            self.do_letter(letter)

    @rule()
    def play_on(self):
        self.conduct()
        self.deliver(1)

    @invariant()
    def its_counts_are_true(self):
        tournament = self.tournament
        states = Counter(entrant.state for entrant in tournament.entrants.values())
        assert (tournament.entered, tournament.withdrawn) == (states["in"], states["withdrawn"])
        assert all(entrant.state == "left" for entrant in tournament.entrants.values() if entrant.declined)
        assert all(player == entrant.player for player, entrant in tournament.entrants.items())
        assert len(tournament.by_number()) == len(tournament.entrants) - states["left"]
        assert tournament.decks_scored == sum(deck.mean is not None for deck in tournament.decks.values())

    @invariant()
    def the_latest_request_holds_and_a_removal_is_for_good(self):
        for player, entrant in self.tournament.entrants.items():
            if player in self.removed:
                assert entrant.state == "removed"
            elif player in self.wishes and self.tournament.phase != "finished" and entrant.state != "removed":
                asked, joins = self.wishes[player]
                assert asked < entrant.asked or (entrant.state == "in") == joins

    @invariant()
    def everyone_has_one_line_and_every_seat_an_owner(self):
        tournament, lines = self.tournament, standings.lines(self.tournament, self.banned)
        hidden = set() if tournament.phase == "finished" else self.banned
        due = {who for who, each in tournament.entrants.items() if each.state in ("in", "withdrawn")} - hidden
        assert sorted(entrant.player for line in lines for entrant in line.entrants) == sorted(due)
        seats = {
            (number, table.id) for table in tournament.tables.values() for number in table.seats if number
        }
        assert seats == {
            (each.number, table) for each in tournament.entrants.values() for table in each.tables
        }
        ranked = [line for line in lines if line.rank]
        assert [line.rank for line in ranked] == [
            1 + sum(o.merit > line.merit for o in ranked) for line in ranked
        ]

    @invariant()
    def each_score_follows_from_the_plays(self):
        tournament = self.tournament
        for entrant in tournament.entrants.values():
            counted = [by_hand(tournament, entrant, number) for number in range(1, tournament.round + 1)]
            assert entrant.decks == sum(len(each) for each in counted)
            assert abs(entrant.score - 100 * sum(map(sum, counted))) <= 2 * entrant.decks

    @invariant()
    def it_never_hangs_and_a_series_goes_on_once(self):
        tournament = self.tournament
        assert tournament.due is not None or tournament.phase == "finished"
        begun = tournament.round or tournament.called_off in ("nobody", "skipped")
        assert len(self.successors) == bool(tournament.recurs and begun)

    def teardown(self):
        """Once messages stop being lost, it comes to its end."""
        if not hasattr(self, "tournament"):
            return
        for _ in range(40):
            if self.tournament.due is None:
                break
            self.now = max(self.now, self.tournament.due)
            self.conduct()
            for letter in self.letters:
                if letter.table in {table.id for table in self.tournament.round_tables()}:
                    self.do_letter(letter)
        assert (self.tournament.phase, self.tournament.due) == ("finished", None)
        self.each_score_follows_from_the_plays()
        self.everyone_has_one_line_and_every_seat_an_owner()
        self.seen[self.tournament.called_off or f"{self.tournament.round} rounds"] += 1


def settle(change):
    if results.may_settle(change.tournament):
        results.settle(change)


def shown(tournament):
    people = [(e.player, e.state, e.partner, e.score, e.rank) for e in tournament.by_number().values()]
    tables = [
        (table.id, table.opened, table.deals is None)
        for table in tournament.round_tables()
        if table.has_people
    ]
    head = (tournament.plan, tournament.phase, tournament.round, tournament.pausing, tournament.waiting)
    return head, tournament.organiser, tournament.decks_scored, sorted(people), sorted(tables)


def by_hand(tournament, entrant, round_number):
    """Their points for each scored deck of a round, as the manual gives them."""
    tables = [table for table in tournament.tables.values() if table.round == round_number]
    decks = [deck for deck in tournament.decks_of(round_number) if deck < tournament.decks_scored]
    seats = []
    for table, seat in (
        (t, s) for t in tables for s, number in enumerate(t.seats) if number == entrant.number
    ):
        points, played = [], False
        for deck in decks:
            if play := table.plays.get(deck):
                margins = [other.plays[deck].margin for other in tables if deck in other.plays]
                lead = (play.margin - Fraction(sum(margins), len(margins))) * (-1) ** seat
                points.append(min(lead, lead * Fraction(12 - play.stood_in[seat], 12)))
                played |= play.stood_in[seat] < 12
            else:
                points.append(0)
        seats.append((not played, sum(points), points))
    return min(seats)[2] if seats else []
