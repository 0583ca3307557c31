"""A true run's evidence, and the means to falsify it."""

import json
import pickle
from bisect import insort

from pisti_protocol.http import PastGame
from pisti_rules import BELIEVE, PLAYS_PER_DEAL
from tests.chaos.time_rules import timely_attempts
from tests.rules.knowledge import may_know

# A table that its link has opened again takes its versions from the clock.
_REOPENED = 10**9


class Case:
    """A copy of the evidence, and one timely play early in a game that its player saw through."""

    def __init__(self, seen):
        def saw_it_through(sight):
            stints = seen.results[sight.game.id][0].stints
            outcome = next(s.outcome for s in stints if s.player and s.player.id == sight.reader)
            # Whoever is walked out on is excused, and could not be forged into abandoning.
            return outcome in ("won", "lost") and all(s.outcome != "abandoned" for s in stints)

        self._seen = seen
        self.evidence = pickle.loads(pickle.dumps(seen.evidence))
        diaries = {diary.player: diary for diary in self.evidence.diaries}
        self.attempt, self.sight = next(
            (attempt, sight)
            for attempt, sight in timely_attempts(seen)
            if 4 < attempt.ply < 28
            and not (sight.table.options.target or sight.table.drop_in)
            and sight.table.options.clock
            and not (attempt.turn.answer or sight.table.tea_break)
            and sight.table.version < _REOPENED
            and sight.game.id not in diaries[sight.reader].walked_off
            and saw_it_through(sight)
        )
        self.diary, self.game = diaries[self.sight.reader], self.sight.game.id
        self.stored = self.evidence.deals[self.attempt.deal]
        self.history = self.evidence.histories[self.sight.reader]
        self.past = next(past for past in self.history.games if past.id == self.game)

    def go_to_a_believed_claim(self):
        """Makes the attempt a timely answer, to a card that its player could not know, at any table.

        `play` is then the evidence that holds it.
        """
        copies = [self.evidence, *(event.play for event in self.evidence.events)]
        self.play, self.attempt, self.sight = next(
            (copy, attempt, sight)
            for copy, part in zip(copies, self._seen.parts, strict=True)
            for attempt, sight in timely_attempts(part)
            if attempt.move == BELIEVE
            and (positions := part.positions(attempt.deal))
            and not attempt.turn.by_stand_in(copy.deals[attempt.deal])
            and positions[-1].plays[attempt.ply] not in may_know(positions[0])
            and attempt.ply < PLAYS_PER_DEAL - 1
        )
        self.diary = next(diary for diary in self.play.diaries if diary.player == self.sight.reader)
        self.stored = self.play.deals[self.attempt.deal]

    @property
    def card_in_the_stock(self):
        """Neither a buried jack nor the open bottom card, since everyone knows those."""
        start = self._seen.positions(self.attempt.deal)[0]
        return next(card for card in reversed(start.deck) if card not in may_know(start))

    @property
    def afterwards(self):
        """A moment later than every frame and fault."""
        return max(diary.frames[-1][0] for diary in self.evidence.diaries if diary.frames) + 100

    def edit_views(self, edit, diaries=None):
        """Of this game's table, as JSON."""
        for diary in diaries or self.evidence.diaries:
            for number, (at, text) in enumerate(diary.frames):
                if text.startswith('{"type":"table"') and self.game in text:
                    edit((frame := json.loads(text))["table"])
                    diary.frames[number] = (at, json.dumps(frame, separators=(",", ":")))

    def edit_result(self, edit):
        """Every copy alike, so that only what people did can show it to be false."""
        self.edit_views(lambda table: table["game"]["result"] and edit(table["game"]["result"]))
        for history in self.evidence.histories.values():
            for number, past in enumerate(history.games):
                if past.id == self.game:
                    edit(fields := past.model_dump())
                    history.games[number] = PastGame(**fields)

    def edit_stint(self, **changes):
        self.edit_result(lambda result: result["stints"][self.sight.seat].update(changes))

    def add_frame(self, edit, after=1e-6):
        """Just after starting to try, the player got an edited copy of the view of that turn."""
        frame = json.loads(self.sight.frame)
        edit(frame)
        insort(self.diary.frames, (self.attempt.at + after, json.dumps(frame, separators=(",", ":"))))

    def hide_end(self, diary):
        diary.frames = [
            (at, f) for at, f in diary.frames if not (self.game in f and '"phase":"finished"' in f)
        ]

    def hold_up(self, seconds):
        """That play takes so long, whatever real fault it met. Returns when the wait began."""
        began, sights = self.attempt.at, self._seen.by_reader[self.sight.reader]
        resumed = next(sight.at for sight in sights if sight.at > began and sight.turn != self.sight.turn)

        def later(at):
            return at + (seconds - (resumed - began)) * (at > began)

        for diary in self.evidence.diaries:
            diary.frames = [(later(at), frame) for at, frame in diary.frames]
            diary.attempts = [attempt._replace(at=later(attempt.at)) for attempt in diary.attempts]
            diary.visits = [v._replace(start=later(v.start), end=later(v.end)) for v in diary.visits]
        return began


def breaks(rule, words):
    """The rule that must find this forgery, and words that it must use."""

    def mark(forge):
        forge.breaks = (rule, words)
        return forge

    return mark
