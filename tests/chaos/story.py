"""What a game's result must be, from the diaries and the deals' records, without the table service's code.

Where those cannot tell, as when a click races the game's end, the site's own result is believed.
"""

from itertools import pairwise
from math import inf
from typing import NamedTuple

from pisti_protocol.results import Stint
from pisti_rules import PLAYS_PER_DEAL, Match, score
from tests.chaos.conduct import Conduct
from tests.chaos.holders import holder, stints_of

IN_NO_TOTAL = ("void", "uncounted")


class Turn(NamedTuple):
    seat: int
    deal: str | None
    ply: int
    card: str | None
    """None if nobody saw it, and its deal was cut short."""
    pisti: bool


def _pisti_plies(view):
    """A believed claim is shown by the card that it took, which was played just before it."""
    believed = {claim.ply for claim in view.claims if claim.challenged is False}
    shown = {view.plays.index(card) for side in view.sides for card in side.pistis}
    return {ply + (ply + 1 in believed) for ply in shown}


class Story:
    def __init__(self, seen, game):
        self._seen = seen
        self._sights = sorted(seen.by_game[game], key=lambda sight: sight.table.version)
        self.table, self.options = self._sights[0].table.id, self._sights[0].table.options
        self.claimed = next(iter(seen.results.get(game, ())), None)
        self._rules = self.options.deal_rules()
        self.deals, self.match = self._recorded_deals()
        self.turns = [*self._recorded_turns(), *self._last_turns()]
        stored = [seen.evidence.deals[deal] for deal in self.deals]
        self.stints = stints_of(
            self._sights, stored, len(self.turns), self.claimed.stints if self.claimed else []
        )
        self.people = {s.player.id: Conduct(seen, game, s.player.id) for s in self.stints if s.player}
        for position, stint in enumerate(self.stints):
            self._fill_in(stint, self._claimed_stint(position))
        self.rated = self._sights[0].game.rated
        for stint in self.stints:
            stint.outcome = self._outcome_apart_from_score(stint)
        self._excuse_those_walked_out_on()
        self._scores = self._final_scores()
        for stint in self.stints:
            stint.outcome = stint.outcome or self._outcome_by_score(stint)

    @property
    def ending(self):
        if self.match.over:
            return "finished"
        # The last person may have gone just before the operator came.
        first_gone = self.claimed and self.claimed.ending == "abandoned" and self.may_be_deserted
        return "void" if self.closed is not None and not first_gone else "abandoned"

    @property
    def closed(self):
        """When the operator closed its table, unless a link has opened that again since."""
        closed, began = self._seen.evidence.closings.get(self.table), self._sights[0].table.version
        # What a link shows of a closed table has version 1, and is no new sitting.
        earlier = (sight for sight in self._seen.by_table[self.table] if 1 < sight.table.version < began)
        reopenings = (new for old, new in pairwise(earlier) if old.game and not new.game)
        return None if closed and any(sight.at > closed for sight in reopenings) else closed

    @property
    def winner(self):
        best = max(self._scores)
        return self._scores.index(best) if self.match.over and self._scores.count(best) == 1 else None

    @property
    def ratings_shown(self):
        return {sight.game.rated for sight in self._sights}

    @property
    def ended(self):
        return self._seen.evidence.moment_of(self.claimed.at) if self.claimed else inf

    @property
    def last_people(self):
        present = {stint.seat: stint for stint in self.stints}.values()
        return [self.people[stint.player.id] for stint in present if stint.player]

    @property
    def may_be_deserted(self):
        return all(person.asked_elsewhere_by(self.ended + 0.1) for person in self.last_people)

    @property
    def kept(self):
        """Whether it belongs in its people's histories; None if it hangs on a card that nobody saw land."""
        if len(self.people) != 1:
            return True
        (person,), stint = self.people.values(), next(stint for stint in self.stints if stint.player)
        if self.claimed:
            return len(stint.stood_in) < stint.turns
        last = self._sights[-1].game.deal
        own = {person.played(t.deal, t.ply, t.card) for t in self.turns if t.seat == stint.seat}
        own.add(person.played(last.id, len(last.plays), None))
        return True if True in own else None if None in own else False

    def _recorded_deals(self):
        by_number = {sight.game.deal.number: sight.game.deal.id for sight in self._sights}
        sheets = [self._sights[-1].game.sheet, self.claimed.sheet if self.claimed else []]
        by_number = {n: line.deal for sheet in sheets for n, line in enumerate(sheet, 1)} | by_number
        deals = [deal for _, deal in sorted(by_number.items()) if self._seen.positions(deal)]
        match = Match.start(self._rules.sides, self.options.target)
        for deal in deals:
            match = match.after([side.points for side in score(self._seen.positions(deal)[-1])])
        return deals, match

    def _recorded_turns(self):
        for deal in self.deals:
            end = self._seen.positions(deal)[-1]
            pistis = {capture.ply for capture in end.captures if capture.bonus}
            for ply, (seat, card) in enumerate(zip(end.movers, end.plays, strict=True)):
                yield Turn(seat, deal, ply, card, ply in pistis)

    def _last_turns(self):
        """Of a deal that was cut short: those that were seen, and any more that the result counts."""
        if self.match.over:
            return
        view, made = self._sights[-1].game.deal, PLAYS_PER_DEAL * len(self.deals)
        if view.id in self.deals:
            dealer = self._seen.evidence.deals[self.deals[-1]].record.dealer + 1
            deal, plays, pistis = None, [], []
        else:
            dealer, deal, plays = view.dealer, view.id, view.plays
            pistis = _pisti_plies(view)
        counted = max(stint.end for stint in self.claimed.stints) - made if self.claimed else 0
        # The last card ends the deal, unless it is a claim.
        unseen = [None] * (min(counted, PLAYS_PER_DEAL - (not self._rules.bluff)) - len(plays))
        for ply, card in enumerate([*plays, *unseen]):
            yield Turn(self._rules.seat_to_play(dealer, ply), deal, ply, card, ply in pistis)

    def _claimed_stint(self, position):
        stints = self.claimed.stints if self.claimed else []
        return stints[position] if position < len(stints) else Stint(seat=0)

    def _fill_in(self, stint, claimed):
        person, unseen = stint.player and self.people[stint.player.id], 0
        for number, turn in enumerate(self.turns[stint.first : stint.end], stint.first):
            if turn.seat != stint.seat:
                continue
            stint.turns += 1
            own = person.played(turn.deal, turn.ply, turn.card) if person else True
            if own is None:
                stored = self._seen.evidence.deals.get(turn.deal)
                own = turn.ply not in stored.stood_in if stored else number not in claimed.stood_in
            if own:
                stint.pistis += turn.pisti
                unseen += turn.card is None and not turn.pisti
            else:
                stint.stood_in.append(number)
        if stint.pistis < claimed.pistis <= stint.pistis + unseen:
            stint.pistis = claimed.pistis
        if person and not stint.left:
            stint.left = claimed.left if person.left is None else person.left

    def _outcome_apart_from_score(self, stint):
        if self.ending != "void" and self._played_too_little(stint):
            return "uncounted"
        if self.ending != "finished":
            return self.ending
        missed_most = len(stint.stood_in) > stint.turns / 2
        return "abandoned" if stint.left or (missed_most and not self._is_forgiven(stint)) else None

    def _is_forgiven(self, stint):
        """For playing their last card themselves, where no rating or standing is at stake."""
        last = max(n for n in range(stint.first, stint.end) if self.turns[n].seat == stint.seat)
        return last not in stint.stood_in and not (self.rated or self._sights[0].table.occasion)

    def _excuse_those_walked_out_on(self):
        gone = [stint for stint in self.stints if stint.player and stint.outcome == "abandoned"]
        if self._sights[0].table.occasion:
            return
        said = {holder(s) for s in (self.claimed.stints if self.claimed else ()) if s.outcome == "abandoned"}
        went = {holder(stint): self._last_went(holder(stint)) for stint in gone}
        went = {who: span for who, span in went.items() if who in said or not self._was_last(who, *span)}
        latest_first = min((latest for _, latest in went.values()), default=0)
        may_be_first = [s for s in gone if holder(s) in went and went[holder(s)][0] <= latest_first]
        first = [stint for stint in may_be_first if holder(stint) in said] or may_be_first
        all_but_over = self.ending == "finished" and all(self._share_missed(s) < 1 / 4 for s in first or gone)
        for stint in gone:
            if holder(stint) not in map(holder, first):
                stint.outcome = None if all_but_over else "uncounted"

    def _last_went(self, player):
        """The versions between which they last went. In those that nobody saw, they may have been back."""
        earliest = latest = previous = 0
        for sight in (sight for sight in self._sights if sight.running):
            version = sight.table.version
            here = any(holder(c) == player and not (c.away or c.held) for c in sight.table.chairs)
            if here:
                earliest, latest = version + 1, inf
            elif latest == inf or version > previous + 1:
                latest = version
            previous = version
        if not any(not sight.running and sight.table.version == previous + 1 for sight in self._sights):
            latest = inf
        # Someone who was there at the end went earlier, if ever.
        return (0 if earliest > previous and self.ending == "finished" else earliest), latest

    def _was_last(self, player, earliest, latest):
        """Whether all the others may have left when they went. If nobody saw that, the chair is believed."""
        for sight in (sight for sight in self._sights if sight.running):
            own = [chair for chair in sight.table.chairs if holder(chair) == player]
            others = [chair for chair in sight.table.chairs if chair.player and chair not in own]
            if earliest - 1 <= sight.table.version <= latest and others and all(c.left for c in others):
                return True
            if earliest < latest and any(chair.walked_out_on for chair in own):
                return True
        return False

    def _share_missed(self, stint):
        in_seat = sum(other.turns for other in self.stints if other.seat == stint.seat)
        return 1 - (stint.turns - len(stint.stood_in)) / in_seat

    def _final_scores(self):
        """In a rated game, a side that has wholly gone is behind every other."""
        there = [s for s in self.stints if not (self.rated and s.outcome)]
        sides = {self._rules.side_of(stint.seat) for stint in there}
        return [total if side in sides else -inf for side, total in enumerate(self.match.totals)]

    def _outcome_by_score(self, stint):
        if self._scores[self._rules.side_of(stint.seat)] < max(self._scores):
            return "lost"
        return "drawn" if self.winner is None else "won"

    def _played_too_little(self, stint):
        """A latecomer, or the computer that made room, who played under half of the seat's turns."""
        own = [other for other in self.stints if holder(other) == holder(stint)]
        in_seat = [other for other in self.stints if other.seat == stint.seat]
        dealt_in = map(holder, self.stints[: self.options.seats])
        if len(in_seat) == 1 or (stint.player and holder(stint) in dealt_in):
            return False
        played = sum(other.turns - len(other.stood_in) for other in own)
        return played < max(1, sum(other.turns for other in in_seat) / 2)
