"""A tournament's evidence, sorted for its rules."""

from collections import defaultdict
from math import inf


class SeenEvent:
    def __init__(self, evidence, play):
        """`play` is the `Seen` of its people's frames."""
        self.evidence, self.play, self.id = evidence, play, evidence.id
        self.by_deck = defaultdict(list)
        """The stored deals."""
        for stored in evidence.play.deals.values():
            self.by_deck[stored.event.number].append(stored)
        latest_first = sorted(play.in_games, key=lambda sight: -sight.at)
        self._shown_over = {sight.game.deal.id: sight.at for sight in latest_first if sight.game.deal.result}

    def deck_of(self, sight):
        return (sight.table.occasion.event.round - 1) * self.evidence.plan.deals + sight.game.deal.number - 1

    def ended(self, stored):
        """By the site's date, unless someone was shown its result sooner."""
        return min(self.evidence.play.moment_of(stored.at), self._shown_over.get(stored.id, inf))

    def finished_everywhere(self, deck):
        return max(map(self.ended, self.by_deck[deck]), default=inf)


def seat_of(player, stored):
    return next((n for n, seat in enumerate(stored.seats) if seat.player and seat.player.id == player), None)
