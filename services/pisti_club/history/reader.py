"""Games and deals as players look back on them, for as long as the operator keeps them."""

from sqlalchemy import Connection

from pisti_club.archive import deals, expiry, games, together, totals
from pisti_club.clock import now
from pisti_club.daily import entries
from pisti_club.daily.calendar import Calendar
from pisti_club.db.database import Database
from pisti_club.friends import ties
from pisti_club.ladder.records import rank_of
from pisti_club.players import register
from pisti_club.ratings import records as ratings
from pisti_club.tournaments import commands as tournaments
from pisti_club.tournaments import decks as tournament_decks
from pisti_club.tournaments import lists as tournament_lists
from pisti_protocol.errors import Refusal
from pisti_protocol.friends import Profile, Together
from pisti_protocol.http import History, StoredDeal
from pisti_protocol.internal import to_club
from pisti_protocol.training import Steps
from pisti_rules import start_deal, steps_of

# A game's row is also what stops a repeated letter from counting twice, so it is hidden before it is deleted.
_HIDDEN_MS = 3_600_000


class HistoryReader:
    def __init__(self, database: Database, calendar: Calendar, keep_days: float | None) -> None:
        self._calendar = calendar
        self._database = database
        self._keep_days = keep_days

    @property
    def _oldest(self) -> int:
        return now() - round(self._keep_days * 86_400_000) if self._keep_days else 0

    async def history(self, ask: to_club.AskHistory) -> History:
        def read(connection: Connection) -> History:
            register.require_undeleted(connection, ask.player)
            return self._history(connection, ask, ask.player)

        return await self._database.read(read)

    async def profile(self, ask: to_club.AskProfile) -> Profile:
        def read(connection: Connection) -> Profile:
            if not (player := register.named(connection, [ask.player]).get(ask.player)):
                raise Refusal("no_player", "that player has yet to finish a game, or has been deleted")
            relation = ties.relation(connection, ask.reader, ask.player) if ask.reader else None
            history = self._history(connection, ask, ask.reader)
            return Profile(
                **vars(history), player=player, relation="you" if ask.reader == ask.player else relation
            )

        return await self._database.read(read)

    async def together(self, ask: to_club.AskProfile) -> Together:
        return await self._database.read(together.read, ask, self._oldest)

    def _history(self, connection: Connection, ask: to_club.AskHistory, reader: str | None) -> History:
        page, following = games.page(connection, ask.player, ask.before, self._oldest, reader)
        counts = totals.of_player(connection, ask.player)
        return History(
            games=page,
            next=following,
            totals=counts,
            rating=ratings.of_player(connection, ask.player),
            rank=rank_of(connection, ask.player),
            events=tournament_lists.placings(connection, ask.player, reader, self._oldest),
            keep_days=self._keep_days,
        )

    async def deal(self, ask: to_club.AboutDeal) -> StoredDeal:
        """The one way in for whoever names a deal, and so the one place where decks are sealed."""

        def read(connection: Connection) -> StoredDeal:
            deal = deals.require(connection, ask.deal, self._oldest)
            if deal.daily and deal.daily.day >= self._calendar.today:
                has_had = entries.has_had(connection, ask.reader, deal.daily)
            elif deal.event and not tournament_decks.is_open(connection, deal.event):
                has_had = any(seat.player and seat.player.id == ask.reader for seat in deal.seats)
            else:
                return deal
            reason = "event" if deal.event else None
            if not has_had:
                raise Refusal(
                    "deck_sealed",
                    "others have yet to play that deck, so only those who have may see it",
                    reason=reason,
                )
            # Its hints would be the answers for another guest of theirs.
            if ask.to_replay:
                raise Refusal(
                    "replay_later", "a deck can be replayed once nobody has yet to play it", reason=reason
                )
            return deal

        return await self._database.read(read)

    async def steps(self, ask: to_club.AboutDeal) -> Steps:
        record = (await self.deal(ask)).record
        start = start_deal(record.rules, record.dealer, record.deck)
        return Steps(closed=start.closed, buried=start.buried, bottom=start.bottom, steps=steps_of(record))

    async def expire(self) -> None:
        if self._keep_days:
            oldest = self._oldest - _HIDDEN_MS
            await self._database.write(tournaments.expire, oldest)
            while await self._database.write(expiry.delete_older, oldest):
                pass
